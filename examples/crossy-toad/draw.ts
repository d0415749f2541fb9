import {
  above,
  cosDegrees,
  label,
  overlay,
  placeImage,
  placeImages,
  posn,
  scale,
  sinDegrees,
  text,
  textFont,
  type Color,
  type Image,
  type Posn,
} from "big-bang-ts";
import {
  CORAL,
  DIZZY_STAR,
  FLAT_TOAD,
  GROUND,
  HEART,
  INK,
  LIME,
  PAPER,
  rounded,
  SPLAT,
} from "./art.ts";
import { carSprite, FLY_SPRITE, TOAD_SPRITES } from "./sprites.ts";
import { HEIGHT, HIT_TICKS, LANE_HEIGHT, LEVELS, WIDTH, type World } from "./world.ts";

const LIFE = label("life", HEART);
const SQUASHED = label("toad", FLAT_TOAD);
const BADGE = rounded(220, 48, 24, INK);
const CARD = rounded(520, 220, 28, INK);
const OUCH = overlay(heading("You've been hit", 34, CORAL), rounded(320, 64, 32, INK));
const HELP = text("Arrows hop. Catch flies, reach the pond. q quits.", 18, PAPER);
const STAGE = placeImage(HELP, 215, HEIGHT - 16, GROUND);

/** Draws the game. */
export function draw(world: World): Image {
  const { toad, phase, level, score } = world;
  const road = addStatus(world, drawRoad(world));
  const withToad = (sprite: Image): Image => placeImage(sprite, toad.center.x, toad.center.y, road);
  const sitting = withToad(TOAD_SPRITES[toad.facing]);
  switch (phase.kind) {
    case "crossing":
      return sitting;
    case "hit":
      return placeImage(
        OUCH,
        WIDTH / 2,
        LANE_HEIGHT / 2,
        addHit(toad.center, phase.ticksLeft, road),
      );
    case "won":
      return level < LEVELS
        ? addCard("You win!", LIME, `Score ${score}`, `Press space for level ${level + 1}`, sitting)
        : addCard(
            "You win!",
            LIME,
            `Every road crossed, with ${score} points`,
            "Press space to play again",
            sitting,
          );
    case "lost":
      return addCard(
        "Game Over",
        CORAL,
        `No lives left. Final score ${score}`,
        "Press space to play again",
        withToad(SQUASHED),
      );
    case "quit":
      return addCard("Game Over", PAPER, `Final score ${score}`, "Thanks for playing", sitting);
  }
}

/** Draws the ground with the traffic on it, and the flies above the traffic. */
function drawRoad({ cars, flies }: World): Image {
  const traffic = placeImages(
    cars.map(carSprite),
    cars.map((car) => car.center),
    STAGE,
  );
  return flies.reduce((scene, { x, y }) => placeImage(FLY_SPRITE, x, y, scene), traffic);
}

/** Adds the score at the top left of a scene, and the level and the lives at the top right. */
function addStatus({ score, level, lives }: World, scene: Image): Image {
  const y = LANE_HEIGHT / 2 - 4;
  const hearts = Array.from({ length: lives }, (_, n) => posn(WIDTH - 46 - n * 32, y));
  const badges = placeImages(
    [
      heading(`Level ${level}`, 22, PAPER),
      BADGE,
      overlay(heading(`Score ${score}`, 24, PAPER), BADGE),
    ],
    [posn(WIDTH - 180, y), posn(WIDTH - 126, y), posn(126, y)],
    scene,
  );
  return hearts.reduce((sofar, heart) => placeImage(LIFE, heart.x, heart.y, sofar), badges);
}

/** Adds one frame of a hit: a flash that shrinks, and a flat toad with stars going round it. */
function addHit({ x, y }: Posn, ticksLeft: number, scene: Image): Image {
  const flattened = placeImage(overlay(SQUASHED, scale(ticksLeft / HIT_TICKS, SPLAT)), x, y, scene);
  return [0, 120, 240]
    .map((angle) => angle + ticksLeft * 9)
    .reduce(
      (sofar, angle) =>
        placeImage(DIZZY_STAR, x + 38 * cosDegrees(angle), y - 22 + 12 * sinDegrees(angle), sofar),
      flattened,
    );
}

/** Adds a card to the middle of a scene: a title, a result, and what to do next. */
function addCard(title: string, ink: Color, result: string, advice: string, scene: Image): Image {
  const lines = above(
    heading(title, 64, ink),
    text(result, 26, PAPER),
    text(" ", 14, INK),
    text(advice, 22, LIME),
  );
  return overlay(lines, CARD, scene);
}

/** Writes in heavy letters. */
function heading(words: string, size: number, ink: Color): Image {
  return textFont(words, size, ink, false, "default", "normal", "bold", false);
}
