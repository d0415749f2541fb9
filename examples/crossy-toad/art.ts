// All of the game's art. Collisions measure these pictures, so to give the game a new look, or new
// sizes, change this file and no other.

import {
  circle,
  color,
  ellipse,
  overlay,
  placeImage,
  polygon,
  posn,
  radialStar,
  rectangle,
  rotate,
  scaleXY,
  star,
  wedge,
  type Color,
  type Image,
} from "big-bang-ts";
import { HEIGHT, LANE_HEIGHT, TRAFFIC_YS, WIDTH, type Model, type Paint } from "./world.ts";

/** A picture, and the x and y of its middle in a larger one. */
type Piece = readonly [Image, number, number];

export const INK = color(28, 36, 48);
export const PAPER = color(255, 250, 236);
export const LIME = color(170, 226, 84);
export const CORAL = color(255, 108, 100);
const MOSS = color(112, 180, 60);
const GRASS = color(44, 110, 72);
const WATER = color(58, 150, 200);
const ASPHALT = color(62, 68, 84);
const KERB = color(188, 192, 200);
const GLASS = color(190, 230, 248);
const SUN = color(255, 214, 80);

const PAINTS: Record<Paint, Color> = {
  red: color(236, 84, 84),
  orange: color(250, 150, 60),
  yellow: color(244, 202, 64),
  blue: color(78, 156, 240),
  violet: color(170, 126, 240),
};

const EYE = overlay(
  circle(3.5, "solid", INK),
  circle(6.5, "solid", PAPER),
  circle(8, "solid", LIME),
);
const FOOT = radialStar(5, 4, 7, "solid", LIME);
const WART = circle(2.5, "solid", MOSS);

/** The toad, facing up. */
export const TOAD = collage(60, 60, [
  ...pair(FOOT, 30, 23, 22),
  ...pair(FOOT, 30, 23, 53),
  ...pair(ellipse(16, 24, "solid", MOSS), 30, 18, 42),
  [ellipse(40, 50, "solid", LIME), 30, 31],
  ...pair(EYE, 30, 11, 10),
  ...pair(circle(3, 170, CORAL), 30, 13, 22),
  [rotate(180, wedge(7, 180, "solid", INK)), 30, 23],
  ...pair(WART, 30, 8, 38),
  [WART, 30, 46],
]);

export const FLAT_TOAD = scaleXY(1, 0.55, TOAD);
export const DIZZY_STAR = star(12, "solid", SUN);
export const SPLAT = radialStar(11, 30, 50, "solid", PAPER);

export const FLY = collage(40, 40, [
  [circle(20, 70, SUN), 20, 20],
  [ellipse(13, 20, "solid", SUN), 20, 23],
  [rotate(35, ellipse(17, 9, 230, PAPER)), 11, 22],
  [rotate(-35, ellipse(17, 9, 230, PAPER)), 29, 22],
  [circle(5.5, "solid", INK), 20, 13],
  ...pair(circle(2.5, "solid", CORAL), 20, 4, 11),
]);

export const HEART = collage(28, 26, [
  ...pair(circle(7.5, "solid", CORAL), 14, 6.5, 7.5),
  [polygon([posn(0, 0), posn(25, 0), posn(12.5, 14)], "solid", CORAL), 14, 19],
]);

const LILY_PAD = rotate(30, wedge(26, 320, "solid", MOSS));
const LILY = overlay(circle(4, "solid", SUN), radialStar(8, 6, 13, "solid", PAPER), LILY_PAD);
const DAISY = overlay(circle(3, "solid", SUN), radialStar(7, 4, 8, "solid", PAPER));
const DASH = rectangle(44, 4, 130, PAPER);

/** The pond at the top, the road, and the grass at the bottom. */
export const GROUND = collage(WIDTH, HEIGHT, [
  [rectangle(WIDTH, HEIGHT, "solid", ASPHALT), WIDTH / 2, HEIGHT / 2],
  [rectangle(WIDTH, LANE_HEIGHT, "solid", WATER), WIDTH / 2, LANE_HEIGHT / 2],
  [rectangle(WIDTH, LANE_HEIGHT, "solid", GRASS), WIDTH / 2, HEIGHT - LANE_HEIGHT / 2],
  [rectangle(WIDTH, 8, "solid", KERB), WIDTH / 2, LANE_HEIGHT - 4],
  [rectangle(WIDTH, 8, "solid", KERB), WIDTH / 2, HEIGHT - LANE_HEIGHT + 4],
  ...TRAFFIC_YS.slice(1).flatMap((y) => row(DASH, 9, y - LANE_HEIGHT / 2)),
  ...pair(LILY, WIDTH / 2, 130, 52),
  [LILY_PAD, WIDTH / 2, 40],
  ...row(DAISY, 6, HEIGHT - 66),
  ...row(DAISY, 4, HEIGHT - 42),
]);

/** Draws a vehicle that drives to the right. */
export function vehicle(model: Model, paint: Paint): Image {
  switch (model) {
    case "hatchback":
      return collage(132, 72, [
        ...wheels([28, 102], 72),
        [rounded(132, 62, 18, PAINTS[paint]), 66, 36],
        [rounded(80, 50, 12, INK), 60, 36],
        [rounded(74, 44, 10, GLASS), 60, 36],
        [rounded(44, 50, 5, PAINTS[paint]), 56, 36],
        ...headlamps(125, 72),
      ]);
    case "truck":
      return collage(222, 90, [
        ...wheels([28, 58, 130, 190], 90),
        [rectangle(30, 30, "solid", INK), 162, 45],
        [rounded(160, 80, 5, PAPER), 80, 45],
        [rectangle(160, 24, "solid", PAINTS[paint]), 80, 45],
        [rounded(56, 78, 14, PAINTS[paint]), 194, 45],
        [rounded(16, 60, 5, GLASS), 200, 45],
        ...headlamps(216, 90),
      ]);
  }
}

/** Draws a rectangle with round corners. */
export function rounded(width: number, height: number, radius: number, paint: Color): Image {
  const corner = circle(radius, "solid", paint);
  return collage(width, height, [
    ...pair(corner, width / 2, width / 2 - radius, radius),
    ...pair(corner, width / 2, width / 2 - radius, height - radius),
    [rectangle(width - 2 * radius, height, "solid", paint), width / 2, height / 2],
    [rectangle(width, height - 2 * radius, "solid", paint), width / 2, height / 2],
  ]);
}

/** Puts a wheel on each side of a vehicle at each of these xs. */
function wheels(xs: readonly number[], height: number): readonly Piece[] {
  const tyre = rectangle(24, 10, "solid", INK);
  return xs.flatMap((x) => [5, height - 5].map((y): Piece => [tyre, x, y]));
}

/** Puts two lamps on the front of a vehicle. */
function headlamps(x: number, height: number): readonly Piece[] {
  return [19, height - 19].map((y) => [ellipse(7, 12, "solid", PAPER), x, y]);
}

/** Puts a picture on both sides of `middle`, each `offset` away. */
function pair(image: Image, middle: number, offset: number, y: number): readonly Piece[] {
  return [middle - offset, middle + offset].map((x) => [image, x, y]);
}

/** Spreads copies of a picture evenly across the screen. */
function row(image: Image, count: number, y: number): readonly Piece[] {
  return Array.from({ length: count }, (_, n) => [image, ((n + 0.5) * WIDTH) / count, y]);
}

/** Pastes pieces, from back to front, on a clear sheet. */
function collage(width: number, height: number, pieces: readonly Piece[]): Image {
  const sheet = rectangle(width, height, "solid", "transparent");
  return pieces.reduce((sofar, [image, x, y]) => placeImage(image, x, y, sofar), sheet);
}
