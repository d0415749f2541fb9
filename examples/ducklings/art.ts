import {
  circle,
  color,
  ellipse,
  label,
  overlay,
  overlayOffset,
  pen,
  radialStar,
  rectangle,
  rotate,
  textFont,
  type Color,
  type Image,
} from "big-bang-ts";
import type { Player } from "big-bang-ts/together";
import { DUCK_RADIUS, HEIGHT, NEST_RADIUS, WIDTH, type Duck } from "./world.ts";

export const INK = color(16, 34, 52);
export const WHITE = color(250, 252, 255);
const WATER = color(32, 98, 142);
const ORANGE = color(255, 140, 40);
const YELLOW = color(255, 222, 70);
const FEATHERS = [
  "white",
  "lightpink",
  "palegreen",
  "lightskyblue",
  "burlywood",
  "plum",
  "silver",
  "lightsalmon",
];

export const POND = overlay(
  circle(NEST_RADIUS - 14, "solid", color(112, 74, 38)),
  radialStar(22, NEST_RADIUS - 8, NEST_RADIUS, "solid", color(204, 160, 92)),
  circle(NEST_RADIUS + 16, "solid", color(44, 114, 158)),
  rectangle(WIDTH - 8, HEIGHT - 8, "solid", WATER),
  rectangle(WIDTH, HEIGHT, "solid", color(92, 156, 84)),
);

const DUCKLING_HEAD = overlayOffset(
  circle(5, "solid", YELLOW),
  5,
  0,
  ellipse(7, 4, "solid", ORANGE),
);
export const DUCKLING = label(
  "duckling",
  overlayOffset(DUCKLING_HEAD, -6, 6, ellipse(16, 11, "solid", YELLOW)),
);

/** Goes round a player's own duck. */
export const RING = label(
  "ring",
  circle(DUCK_RADIUS + 14, "outline", pen(WHITE, 3, "solid", "round", "round")),
);

/** Draws a duck from above. Its number tells it from the rest, whatever its colour. */
export function duckPicture({ player, heading }: Duck): Image {
  const paint = feathersOf(player);
  const head = overlayOffset(circle(8, "solid", paint), 8, 0, ellipse(14, 8, "solid", ORANGE));
  const back = ellipse(2 * DUCK_RADIUS + 6, 2 * DUCK_RADIUS - 2, "solid", paint);
  // The clear circle keeps the middle of the back in the middle of the picture, however it turns.
  const body = overlay(back, circle(34, "solid", "transparent"));
  return label(
    "duck",
    overlay(bold(String(player), 18, INK), rotate(-heading, overlayOffset(head, -22, 0, body))),
  );
}

/** Picks a player's colour. The colours come round again after the eighth player to join. */
export function feathersOf(player: Player): string {
  return FEATHERS[(player - 1) % FEATHERS.length] ?? "white";
}

/** Writes in bold. */
export function bold(words: string, size: number, ink: Color): Image {
  return textFont(words, size, ink, false, "swiss", "normal", "bold", false);
}
