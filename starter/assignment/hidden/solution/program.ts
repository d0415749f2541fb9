import { checkExpect, emptyScene, label, placeImage, square } from "big-bang-ts";
import type { Image, KeyEvent, Program } from "big-bang-ts";

/** How far the lander is above the ground, in pixels. */
type Height = number;

const SIZE = 300;
const FALL = 2;
const LIFT = 20;
const LANDER_SIZE = 20;
const LANDER = label("lander", square(LANDER_SIZE, "solid", "gray"));
const SKY = emptyScene(SIZE, SIZE);

/** Lets the lander fall for one tick, as far as the ground. */
export function fall(height: Height): Height {
  return Math.max(0, height - FALL);
}
checkExpect(fall(10), 8);
checkExpect(fall(1), 0);

/** Lifts the lander when the up arrow is pressed. */
function burn(height: Height, key: KeyEvent): Height {
  return key === "up" ? height + LIFT : height;
}
checkExpect(burn(10, "up"), 30);
checkExpect(burn(10, "left"), 10);

/** Is the lander on the ground? */
function hasLanded(height: Height): boolean {
  return height === 0;
}
checkExpect(hasLanded(0), true);
checkExpect(hasLanded(2), false);

/** Draws the lander in the sky. */
function draw(height: Height): Image {
  return placeImage(LANDER, SIZE / 2, SIZE - LANDER_SIZE / 2 - height, SKY);
}
checkExpect(draw(0), placeImage(LANDER, 150, 290, SKY));

const program: Program<Height> = {
  initial: 250,
  onTick: fall,
  onKey: burn,
  stopWhen: hasLanded,
  toDraw: draw,
  controls: { up: "fire the engine" },
};

export default program;
