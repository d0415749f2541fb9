// Every picture that does not depend on the world is built once, here, and not on every frame.

import {
  beside,
  circle,
  color,
  label,
  overlay,
  overlayOffset,
  placeImage,
  placeImageAlign,
  placeImages,
  polygon,
  posn,
  radialStar,
  rectangle,
  textFont,
  type Color,
  type Image,
} from "big-bang-ts";
import { makeBy } from "fp-ts/lib/ReadonlyArray.js";
import {
  BALL_RADIUS,
  BRICK_HEIGHT,
  BRICK_WIDTH,
  HEIGHT,
  PADDLE_HEIGHT,
  PADDLE_WIDTH,
  WIDTH,
  type Brick,
} from "./world.ts";

export const NIGHT = color(17, 19, 44);
export const WHITE = color(245, 246, 255);
export const MIST = color(160, 168, 214);
export const RED = color(255, 92, 116);
export const GREEN = color(74, 214, 140);
const ORANGE = color(255, 152, 72);
const YELLOW = color(255, 212, 84);
const BLUE = color(72, 176, 255);
const VIOLET = color(160, 126, 255);
const SHINE = color(255, 255, 255, 90);
const RAINBOW = [RED, ORANGE, YELLOW, GREEN, BLUE, VIOLET];

export const BALL = label("ball", circle(BALL_RADIUS, "solid", WHITE));
export const LIFE = label("life", circle(6, "solid", RED));

const PADDLE_END = circle(PADDLE_HEIGHT / 2, "solid", BLUE);
const PADDLE_GAP = rectangle(PADDLE_WIDTH - 2 * PADDLE_HEIGHT, 0, "solid", BLUE);
export const PADDLE = label(
  "paddle",
  overlay(
    rectangle(PADDLE_WIDTH - 32, PADDLE_HEIGHT, "solid", WHITE),
    rectangle(PADDLE_WIDTH - PADDLE_HEIGHT, PADDLE_HEIGHT, "solid", BLUE),
    beside(PADDLE_END, PADDLE_GAP, PADDLE_END),
  ),
);

// Big steps that wrap round the screen scatter the stars without any chance.
const STAR = rectangle(2, 2, "solid", SHINE);
const STAR_PLACES = makeBy(18, (n) => posn((n * 247 + 31) % WIDTH, 52 + ((n * n * 89) % 331)));
const STARRY_SKY = STAR_PLACES.reduce(
  (sky, { x, y }) => placeImage(STAR, x, y, sky),
  rectangle(WIDTH, HEIGHT, "solid", NIGHT),
);

export const BACKDROP = [
  hills([70, 120, 84, 150, 96, 60, 128, 90, 136], color(25, 28, 62)),
  hills([64, 40, 72, 48, 30, 66, 44, 76, 50, 36, 58], color(34, 38, 82)),
].reduce((sky, range) => placeImageAlign(range, 0, HEIGHT, "left", "bottom", sky), STARRY_SKY);

export const FIREWORKS = placeImages(
  RAINBOW.map((paint, n) => firework(n % 2 === 0 ? 62 : 40, paint)),
  [posn(110, 130), posn(236, 84), posn(372, 118), posn(72, 318), posn(530, 150), posn(566, 326)],
  rectangle(WIDTH, HEIGHT, "solid", "transparent"),
);

const PLATE = rectangle(12, 6, "solid", WHITE);
const CRACK = polygon(
  [posn(3, 0), posn(8, 0), posn(5, 6), posn(11, 11), posn(5, 20), posn(7, 12), posn(0, 7)],
  "solid",
  NIGHT,
);

/** Every brick's picture, by its colour, then its strength, then its health. */
const BRICKS = RAINBOW.map((paint) =>
  [1, 2, 3].map((strength) => makeBy(strength, (index) => paintBrick(paint, strength, index + 1))),
);

/** Picks the picture of a brick, at the usual size. */
export function brickPicture({ row, strength, health }: Brick): Image {
  const ready = BRICKS[row % RAINBOW.length]?.[strength - 1]?.[health - 1];
  return ready ?? paintBrick(MIST, strength, health); // for a level of your own with stronger bricks
}

/** Writes in the game's bold lettering. */
export function lettering(words: string, size: number, ink: Color): Image {
  return textFont(words, size, ink, false, "swiss", "normal", "bold", false);
}

/** Paints a brick: a strong one wears a plate for each extra hit, and loses one to each crack. */
function paintBrick(paint: Color, strength: number, health: number): Image {
  const width = BRICK_WIDTH - 2;
  const body = overlayOffset(
    rectangle(width, 4, "solid", SHINE),
    0,
    (BRICK_HEIGHT - 6) / 2,
    rectangle(width, BRICK_HEIGHT - 2, "solid", paint),
  );
  const marks = makeBy(strength - 1, (n) => (n < strength - health ? CRACK : PLATE));
  const marked = marks.reduce(
    (brick, mark, n) => placeImage(mark, (width * (n + 1)) / strength, BRICK_HEIGHT / 2 - 1, brick),
    body,
  );
  const mortar = rectangle(BRICK_WIDTH, BRICK_HEIGHT, "solid", "transparent");
  return label("brick", overlay(marked, mortar));
}

/** Draws a burst of sparks. */
function firework(radius: number, paint: Color): Image {
  return overlay(
    radialStar(12, 3, radius / 2, "solid", WHITE),
    radialStar(18, radius / 6, radius, "solid", paint),
  );
}

/** Draws a range of hills as wide as the screen, with these heights at even spaces. */
function hills(heights: readonly number[], paint: Color): Image {
  const ridge = heights.map((height, n) => posn((n * WIDTH) / (heights.length - 1), -height));
  return polygon([...ridge, posn(WIDTH, 0), posn(0, 0)], "solid", paint);
}
