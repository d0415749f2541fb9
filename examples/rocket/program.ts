import { above, circle, isoscelesTriangle, label, overlay, overlayAlign } from "big-bang-ts";
import { placeImage, rectangle, rotate, text, type Image, type Program } from "big-bang-ts";

/** The world is a number: how many pixels the rocket is above the ground. */
export type Altitude = number;

const CLIMB_PER_TICK = 2;
const ORBIT = 380;
const PAD = { x: 150, y: 322 }; // where the rocket's middle starts

const SKY = placeImage(circle(22, "solid", "ivory"), 240, 70, rectangle(300, 370, "solid", "navy"));
const FIELD = above(SKY, rectangle(300, 30, "solid", "seagreen"));
const CABIN = overlay(circle(7, "solid", "deepskyblue"), rectangle(26, 56, "solid", "white"));
const BODY = overlayAlign("center", "bottom", CABIN, isoscelesTriangle(56, 56, "solid", "tomato"));
const FLAME = rotate(180, isoscelesTriangle(24, 40, "solid", "gold"));
const ROCKET = label("rocket", above(isoscelesTriangle(26, 60, "solid", "tomato"), BODY, FLAME));

/** Lifts the rocket for one tick. */
export function climb(altitude: Altitude): Altitude {
  return altitude + CLIMB_PER_TICK;
}

/** Has the rocket left the sky? */
export function isInOrbit(altitude: Altitude): boolean {
  return altitude >= ORBIT;
}

/** Draws the rocket at this altitude. */
export function draw(altitude: Altitude): Image {
  return placeImage(ROCKET, PAD.x, PAD.y - altitude, FIELD);
}

const program: Program<Altitude> = {
  name: "Rocket",
  initial: 0,
  onTick: climb,
  onKey: (altitude, key) => (key === " " ? 0 : altitude),
  toDraw: draw,
  stopWhen: isInOrbit,
  lastScene: () => overlay(text("In orbit!", 32, "white"), FIELD),
  controls: { " ": "back to the ground" },
};

export default program;
