import { boxAround, posn, withRandom, type HeldKeys, type Seed } from "big-bang-ts";
import { serve } from "./paddle.ts";
import { BRICK_SIZE, COLUMNS, ROWS, SIZE, type Brick, type PowerUp, type World } from "./world.ts";

const COLUMN_SPACING = 60;
const ROW_SPACING = 42;
const TOP_ROW_Y = 170;

/** The ten power-ups that every game hides. */
// prettier-ignore
const POWER_UPS: readonly PowerUp[] = [
  "wide-paddle", "wide-paddle", "wide-paddle",
  "extra-ball", "extra-ball", "extra-ball",
  "fireball", "fireball", "fireball", "fireball",
];

/** One prize for each box, not yet shuffled. */
const PRIZES = Array.from({ length: ROWS * COLUMNS }, (_, index) => POWER_UPS[index] ?? "nothing");

/** Starts a game whose power-ups are placed by the seed, while these keys are down. */
export function newGame(seed: Seed, keys: HeldKeys): World {
  const [prizes, nextSeed] = withRandom(seed, (random) => random.shuffle(PRIZES));
  const paddle = { x: SIZE / 2, keys, wideTicks: 0 };
  return {
    phase: "playing",
    bricks: prizes.map(brickAt),
    balls: [serve(paddle)],
    paddle,
    score: 0,
    seed: nextSeed,
  };
}

/** Makes the box that holds a prize at this place, counting along the rows from the top left. */
function brickAt(prize: Brick["prize"], place: number): Brick {
  const row = Math.floor(place / COLUMNS);
  const columnsFromMiddle = (place % COLUMNS) - (COLUMNS - 1) / 2;
  const center = posn(SIZE / 2 + columnsFromMiddle * COLUMN_SPACING, TOP_ROW_Y + row * ROW_SPACING);
  return { ...boxAround(center, BRICK_SIZE, BRICK_SIZE), points: ROWS - row, prize };
}
