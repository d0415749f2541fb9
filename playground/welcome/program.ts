// Welcome! Change a number or a colour, then press Run (or Ctrl+Enter).
import { bigBang, checkExpect, circle, emptyScene, placeImage } from "big-bang-ts";
import type { Image } from "big-bang-ts";

// The world is a number: how far the ball is from the top.
const HEIGHT = 300;
const SKY = emptyScene(400, HEIGHT, "lightblue");
const BALL = circle(25, "solid", "tomato");

/** Moves the ball down, or back to the top once it has landed. */
function fall(y: number): number {
  return y < HEIGHT ? y + 3 : 0;
}
checkExpect(fall(50), 53);
checkExpect(fall(HEIGHT), 0);

/** Draws the ball in the sky. */
function draw(y: number): Image {
  return placeImage(BALL, 200, y, SKY);
}
checkExpect(draw(50), placeImage(BALL, 200, 50, SKY));

bigBang({ initial: 0, onTick: fall, toDraw: draw });
