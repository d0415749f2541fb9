import { checkExpect, emptyScene, label, placeImage, square } from "big-bang-ts";
import type { Image, Program } from "big-bang-ts";

/** How far the lander is above the ground, in pixels. */
type Height = number;

const SIZE = 300;
const LANDER_SIZE = 20;
const LANDER = label("lander", square(LANDER_SIZE, "solid", "gray"));
const SKY = emptyScene(SIZE, SIZE);

/** Lets the lander fall for one tick, as far as the ground. This is only the stub. */
export function fall(height: Height): Height {
  return height;
}

/** Draws the lander in the sky. */
function draw(height: Height): Image {
  return placeImage(LANDER, SIZE / 2, SIZE - LANDER_SIZE / 2 - height, SKY);
}
checkExpect(draw(0), placeImage(LANDER, 150, 290, SKY));

const program: Program<Height> = { initial: 250, onTick: fall, toDraw: draw };

export default program;
