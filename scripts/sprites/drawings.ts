// The platformer's sprites, at the size that they have in the game. Each faces right.
import {
  circle,
  color,
  ellipse,
  flipHorizontal,
  overlay,
  placeImage,
  polygon,
  posn,
  radialStar,
  rectangle,
  rotate,
  wedge,
} from "big-bang-ts";
import type { Image, ImageColor } from "big-bang-ts";

/** A piece of a sprite, and where its centre goes. */
type Part = readonly [image: Image, x: number, y: number];

const INK = color(38, 34, 72);
const FUR = color(243, 122, 44);
const DARK_FUR = color(110, 54, 40);
const CREAM = color(255, 243, 222);
const SCARF = color(30, 140, 150);
const SHELL = color(132, 62, 176);
const SPOT = color(206, 150, 240);

/** Puts parts on a clear ground, from back to front. */
function collage(width: number, height: number, parts: readonly Part[]): Image {
  const ground = rectangle(width, height, "solid", "transparent");
  return parts.reduce((scene, [image, x, y]) => placeImage(image, x, y, scene), ground);
}

function oval(width: number, height: number, fill: ImageColor, degrees = 0): Image {
  return rotate(degrees, ellipse(width, height, "solid", fill));
}

function ear(height: number, fill: ImageColor): Image {
  return polygon(
    [posn(0, height), posn(height * 0.3, 0), posn(height * 0.85, height)],
    "solid",
    fill,
  );
}

const OPEN_EYE = collage(4, 6, [
  [oval(3.6, 5.2, INK), 2, 3],
  [circle(0.8, "solid", "white"), 2.5, 1.9],
]);
const DAZED_EYE = overlay(oval(7, 1.5, INK, 45), oval(7, 1.5, INK, -45));

/** The fox, with its legs this many degrees apart from upright. */
function fox(stride: number, eye: Image): Image {
  const spread = 3 + stride / 12;
  return collage(44, 44, [
    [oval(19, 10, FUR, -40 + stride / 3), 9.5, 30],
    [oval(7.5, 6.5, CREAM, -40), 4, 25.5 + stride / 25],
    [oval(5, 11, DARK_FUR, -stride), 22 - spread, 39],
    [oval(5, 11, DARK_FUR, stride), 22 + spread, 39],
    [oval(17, 17, FUR), 22, 31],
    [oval(9, 12, CREAM), 25, 32],
    [oval(4, 9, DARK_FUR, 10 - 1.5 * stride), 19.5, 32],
    [oval(11, 4, SCARF, 25 - stride), 13, 25.5],
    [oval(19, 6, SCARF), 22.5, 24.5],
    [ear(11, DARK_FUR), 28, 5.5],
    [ear(12, FUR), 17.5, 6],
    [ear(6.5, DARK_FUR), 17.3, 6.5],
    [oval(24, 18, FUR), 23, 15.5],
    [oval(19, 8, CREAM, 8), 29.5, 19.5],
    [circle(2, "solid", INK), 38.5, 17.3],
    [oval(4, 2.5, "salmon"), 23, 19],
    [eye, 27.5, 13.5],
  ]);
}

const BEETLE = collage(34, 26, [
  ...[7, 14, 21].map((x): Part => [oval(3.5, 9, INK, -15), x, 22]),
  [oval(2, 10, INK, -25), 28.5, 6.5],
  [circle(1.7, "solid", "tomato"), 30.7, 2.3],
  [oval(27, 7, INK), 14.5, 19],
  [wedge(14, 180, "solid", SHELL), 14.5, 12],
  [oval(26, 16, SHELL), 14.5, 11],
  [circle(2.6, "solid", SPOT), 8, 12],
  [circle(2.2, "solid", SPOT), 14, 7],
  [circle(1.8, "solid", SPOT), 16, 14.5],
  [circle(7, "solid", INK), 26.5, 16],
  [circle(3.2, "solid", "white"), 28.5, 15],
  [circle(1.6, "solid", "crimson"), 29.6, 15.4],
  [oval(9, 2.8, INK, -25), 28.6, 12.3],
]);

const STAR = collage(32, 32, [
  [rotate(54, radialStar(5, 9, 16.5, "solid", color(196, 120, 20))), 16, 16],
  [rotate(54, radialStar(5, 7.5, 13.8, "solid", color(255, 214, 74))), 16, 16.3],
  [oval(2, 4, INK), 13.3, 16.5],
  [oval(2, 4, INK), 18.7, 16.5],
  [rotate(180, wedge(2, 180, "solid", INK)), 16, 20.3],
]);

const WING = collage(20, 18, [
  [oval(20, 7, "white", 30), 10, 7],
  [oval(15, 6, "white", 8), 8, 11],
  [oval(11, 5, "aliceblue", -12), 6, 14],
]);

/** Each sprite, by the name of its file. */
export const SPRITES: Readonly<Record<string, Image>> = {
  fox: fox(0, OPEN_EYE),
  "fox-striding": fox(35, OPEN_EYE),
  "fox-dazed": fox(20, DAZED_EYE),
  beetle: BEETLE,
  star: STAR,
  "winged-star": collage(56, 32, [
    [flipHorizontal(WING), 10, 13],
    [WING, 46, 13],
    [STAR, 28, 16],
  ]),
};
