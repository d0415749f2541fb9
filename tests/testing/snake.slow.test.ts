// In Snake, nearly every spell of random play ends at a wall.
import { makeSeed, posn, withRandom } from "big-bang-ts";
import { expect, test } from "vitest";
import { findPlay } from "../../src/tools/testing/index.ts";
import { programOf } from "../support/programs.ts";

const LAST = 14;
const MOVES = { left: posn(-1, 0), right: posn(1, 0), up: posn(0, -1), down: posn(0, 1) };
const isAt = (one) => (other) => one.x === other.x && one.y === other.y;

function slither(world) {
  const { body, heading } = world;
  const head = posn(body[0].x + MOVES[heading].x, body[0].y + MOVES[heading].y);
  const isOutside = [head.x, head.y].some((n) => n < 0 || n > LAST);
  if (isOutside || body.some(isAt(head))) return { ...world, isDead: true };
  if (!isAt(head)(world.food)) return { ...world, body: [head, ...body.slice(0, -1)] };
  const [food, seed] = withRandom(world.seed, (random) =>
    posn(random.int(0, LAST), random.int(0, LAST)),
  );
  return { ...world, body: [head, ...body], food, seed };
}

const snake = programOf(
  { body: [posn(5, 5)], heading: "right", food: posn(9, 9), isDead: false, seed: makeSeed(1) },
  {
    onTick: slither,
    onKey: (world, key) => (key in MOVES ? { ...world, heading: key } : world),
    stopWhen: (world) => world.isDead,
  },
);

test.each([0, 1, 2])("with seed %i, the search grows a snake to 20 with no hint", (seed) => {
  const goal = (world) => world.body.length === 20;
  expect(findPlay(snake, { goal, seed, maxEvents: 200_000 })).toBeDefined();
});
