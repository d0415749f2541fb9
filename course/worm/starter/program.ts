import { checkExpect, circle, emptyScene, label, placeImage, posn } from "big-bang-ts";
import type { Image, Posn, Program } from "big-bang-ts";

/** A game of Worm. So far there is only a head: design its heading, the tail and the food. */
export interface World {
  readonly head: Posn; // in segments, from the top left
}

const DIAMETER = 20;
const SEGMENTS_ACROSS = 20;

const BOX = emptyScene(SEGMENTS_ACROSS * DIAMETER, SEGMENTS_ACROSS * DIAMETER);
const HEAD = label("head", circle(DIAMETER / 2, "solid", "darkred"));

/** Draws the worm in its box. */
export function draw({ head }: World): Image {
  return placeImage(HEAD, (head.x + 0.5) * DIAMETER, (head.y + 0.5) * DIAMETER, BOX);
}

checkExpect(draw({ head: posn(0, 1) }), placeImage(HEAD, 10, 30, BOX));

const program: Program<World> = {
  initial: { head: posn(10, 10) },
  toDraw: draw,
  ticksPerSecond: 8,
};

export default program;
