// The data definitions, and the constants that they mention.
// Lengths are in pixels, speeds in pixels a tick, and angles in degrees clockwise from the right.

import { makeSeed, type HeldKeys, type Posn, type Seed } from "big-bang-ts";
import type { Player } from "big-bang-ts/together";

/** A pond at one moment. It has at most DUCKLINGS ducklings, counting strays and followers. */
export interface World {
  readonly ducks: readonly Duck[]; // one for each player who is here, in order of joining
  readonly strays: readonly Duckling[]; // those that follow nobody
  readonly round: Round;
  readonly seed: Seed; // for where the next duckling hatches
}

/** A player's duck, which never stops swimming. */
export interface Duck {
  readonly player: Player;
  readonly center: Posn;
  readonly heading: number; // from 0 up to 360
  readonly keys: HeldKeys; // those that its player is holding down
  readonly followers: readonly Duckling[]; // in a line, the nearest first
  readonly score: number; // the ducklings that it has brought to the nest in this round
}

/** A duckling, by where it is. */
export type Duckling = Posn;

/** A round is being played, or has been won and is about to give way to the next. */
export type Round =
  | { readonly kind: "playing" }
  | { readonly kind: "won"; readonly winners: readonly Player[]; readonly ticksLeft: number };

export const MOST_DUCKS = 8;
export const DUCKLINGS = 12;
export const WINNING_SCORE = 15;
export const TICKS_PER_SECOND = 30;
export const REST_TICKS = 4 * TICKS_PER_SECOND; // between rounds

export const WIDTH = 560;
export const HEIGHT = 420;
export const NEST: Posn = { x: WIDTH / 2, y: HEIGHT / 2 };
export const NEST_RADIUS = 34;

export const DUCK_RADIUS = 15;
export const DUCK_SPEED = 4;
export const TURN = 9; // in a tick
export const REACH = 20; // a duck gathers any duckling that is nearer than this
export const SPACING = 26; // in a line; more than REACH, so that a lost duckling is not won straight back
export const HURRY = 7; // the speed of a duckling that has fallen behind

/** The pond before anyone has joined. */
export const EMPTY_POND: World = {
  ducks: [],
  strays: [],
  round: { kind: "playing" },
  seed: makeSeed(0),
};
