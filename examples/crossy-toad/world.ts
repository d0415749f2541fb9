// The data definitions. Lengths are in pixels, and speeds in pixels a tick.

import type { Posn, Seed } from "big-bang-ts";

/** A game at one moment. */
export interface World {
  readonly phase: Phase;
  readonly toad: Toad;
  readonly cars: readonly Car[]; // at least one in each traffic lane
  readonly flies: readonly Posn[]; // the items that are still to be collected
  readonly level: number; // from 1 to LEVELS
  readonly lives: number; // the one in play included
  readonly score: number;
  readonly seed: Seed; // lays out the next road
}

/** What is going on. The toad can hop only while it is crossing. */
export type Phase =
  | { readonly kind: "crossing" }
  | { readonly kind: "hit"; readonly ticksLeft: number } // from HIT_TICKS down to 1
  | { readonly kind: "won" }
  | { readonly kind: "lost" }
  | { readonly kind: "quit" };

/** The toad. It always sits in the middle of a lane. */
export interface Toad {
  readonly center: Posn;
  readonly facing: Direction;
}

/** A way to hop, named after its arrow key. */
export type Direction = "up" | "down" | "left" | "right";

/** A vehicle. All those in one lane have the same speed, so they never run into each other. */
export interface Car {
  readonly center: Posn;
  readonly speed: number; // positive to the right, negative to the left
  readonly model: Model;
  readonly paint: Paint;
}

/** The shape of a vehicle. */
export type Model = "hatchback" | "truck";

/** The colour of a vehicle. */
export type Paint = "red" | "orange" | "yellow" | "blue" | "violet";

export const TICKS_PER_SECOND = 60;
export const LIVES = 3;
export const LEVELS = 5;
export const HIT_TICKS = 60;

export const LANE_HEIGHT = 100;
export const TRAFFIC_LANES = 5; // with a safe lane above them and another below
export const WIDTH = 900;
export const HEIGHT = (TRAFFIC_LANES + 2) * LANE_HEIGHT;
export const SIDE_HOP = 60;

export const FLIES_PER_LEVEL = 3;
export const POINTS_PER_FLY = 25;
export const POINTS_PER_LEVEL = 50; // times the level's number

export const STARTING_TOAD: Toad = {
  center: { x: WIDTH / 2, y: HEIGHT - LANE_HEIGHT / 2 },
  facing: "up",
};

/** The y of the middle of each traffic lane, from the top. */
export const TRAFFIC_YS = Array.from({ length: TRAFFIC_LANES }, (_, n) => (n + 1.5) * LANE_HEIGHT);
