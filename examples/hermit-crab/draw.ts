import {
  above,
  beside,
  circle,
  color,
  ellipse,
  label,
  overlay,
  overlayAlignOffset,
  overlayOffset,
  placeImage,
  placeImageAlign,
  rectangle,
  rotate,
  scale,
  star,
  text,
  underlayOffset,
  wedge,
} from "big-bang-ts";
import type { Image, ImageColor } from "big-bang-ts";
import type { Crab } from "./crab.ts";

const WIDTH = 480;
const HEIGHT = 360;
const CRAB_Y = 325; // of its feet
const LIFE_SIZE = 15; // a crab of this many millimetres is drawn unscaled

const INK = color(22, 50, 79);
const BEACH = placeImage(
  rotate(20, star(16, "solid", color(240, 128, 100))),
  435,
  325,
  above(
    rectangle(WIDTH, 170, "solid", color(214, 239, 250)),
    rectangle(WIDTH, 56, "solid", color(72, 176, 204)),
    rectangle(WIDTH, 6, "solid", "white"),
    rectangle(WIDTH, HEIGHT - 232, "solid", color(246, 223, 172)),
  ),
);

/** Draws a crab on the beach, under its name. */
export function draw(crab: Crab): Image {
  const portrait = scale(crab.size / LIFE_SIZE, drawCrab(crab));
  const scene = placeImageAlign(portrait, WIDTH / 2, CRAB_Y, "middle", "bottom", BEACH);
  const caption = above(text(crab.name, 32, INK), text(describeCrab(crab), 16, INK));
  return placeImage(caption, WIDTH / 2, 44, scene);
}

/** Draws a crab that has finished growing. */
export function drawGrown(crab: Crab): Image {
  return placeImage(text("Fully grown!", 18, INK), WIDTH / 2, HEIGHT - 17, draw(crab));
}

/** Says what a crab is like. */
export function describeCrab(crab: Crab): string {
  return `${crab.size} mm, ${crab.disposition} and ${crab.kind}`;
}

/** Draws a crab looking out of its shell. */
function drawCrab(crab: Crab): Image {
  const body = drawBody(crab.color);
  return label("crab", overlayAlignOffset("right", "bottom", drawShell(crab), 84, 10, body));
}

/** Draws a crab's shell. This is the union's template again: one case for each kind. */
function drawShell(crab: Crab): Image {
  switch (crab.kind) {
    case "small-shelled":
      return label("small shell", spiral(40, color(176, 137, 104), color(237, 213, 184)));
    case "large-shelled":
      return label("large shell", spiral(54, color(142, 92, 190), color(244, 204, 236)));
  }
}

/** Draws a shell as rings of two colours, each a little off the centre of the one around it. */
function spiral(radius: number, outer: ImageColor, inner: ImageColor): Image {
  const ring = circle(radius, "solid", outer);
  if (radius < 10) return ring;
  return underlayOffset(ring, -2, -3, spiral(radius - 7, inner, outer));
}

/** Draws the parts of a crab that stick out: the head, eyes, legs and a claw. */
function drawBody(shade: ImageColor): Image {
  const eyeball = overlayOffset(circle(4, "solid", INK), -2, 0, circle(8, "solid", "white"));
  const eye = above(overlay(eyeball, circle(9, "solid", shade)), rectangle(4, 16, "solid", shade));
  const leg = rotate(25, ellipse(7, 30, "solid", shade));
  const smile = rotate(180, wedge(7, 180, "solid", INK));
  const face = overlayOffset(smile, -16, -2, ellipse(76, 42, "solid", shade));
  const head = overlayOffset(face, 15, -32, beside(eye, eye));
  const claw = rotate(70, wedge(17, 305, "solid", shade));
  return overlayOffset(overlayOffset(head, 0, 38, beside(leg, leg, leg)), 48, 10, claw);
}
