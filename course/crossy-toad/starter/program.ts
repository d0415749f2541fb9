import { ellipse, emptyScene, label, placeImage, posn } from "big-bang-ts";
import type { Image, Posn, Program } from "big-bang-ts";

/** A game of Crossy Toad. So far the road is empty: design the cars, and how a game can end. */
export interface World {
  readonly toad: Posn; // its centre
}

const LANE_HEIGHT = 100;
const WIDTH = 800;
const HEIGHT = 5 * LANE_HEIGHT;

const TOAD = label("toad", ellipse(60, 70, "solid", "olivedrab"));

/** Draws the toad on the road. */
export function draw({ toad }: World): Image {
  return placeImage(TOAD, toad.x, toad.y, emptyScene(WIDTH, HEIGHT));
}

const program: Program<World> = {
  initial: { toad: posn(WIDTH / 2, HEIGHT - LANE_HEIGHT / 2) },
  toDraw: draw,
};

export default program;
