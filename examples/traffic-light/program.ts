import { above, circle, label, overlay, rectangle, square } from "big-bang-ts";
import type { Image, Program } from "big-bang-ts";

/** The world is an enumeration: the colour of the bulb that is lit. */
export type Light = "red" | "yellow" | "green";

const SECONDS_PER_LIGHT = 2;
const SOCKET = square(90, "solid", "black");
const BACKGROUND = rectangle(240, 340, "solid", "lightsteelblue");
const CASE = overlay(rectangle(110, 290, "solid", "black"), BACKGROUND);

/** Gives the light that comes after this one. */
export function next(light: Light): Light {
  switch (light) {
    case "red":
      return "green";
    case "green":
      return "yellow";
    case "yellow":
      return "red";
  }
}

/** Draws the three bulbs, with this one lit. */
export function draw(light: Light): Image {
  return overlay(above(bulb("red", light), bulb("yellow", light), bulb("green", light)), CASE);
}

/** Draws the bulb of one colour, which glows only if it is the one that is lit. */
function bulb(color: Light, lit: Light): Image {
  const glass = color === lit ? label("lit", circle(36, "solid", color)) : circle(36, 50, color);
  return overlay(glass, SOCKET);
}

const program: Program<Light> = {
  name: "Traffic light",
  initial: "red",
  onTick: next,
  onKey: (light, key) => (key === " " ? next(light) : light),
  toDraw: draw,
  ticksPerSecond: 1 / SECONDS_PER_LIGHT, // a slow clock: one tick for each light
  controls: { " ": "change now" },
  describe: (light) => `The light is ${light}.`,
};

export default program;
