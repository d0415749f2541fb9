// The data definitions, and the constants that they mention.
// Lengths are in pixels, speeds in pixels a tick, and angles in degrees below straight across.

import { makeSeed, noKeys, type HeldKeys, type Posn, type Seed } from "big-bang-ts";
import type { Player } from "big-bang-ts/together";

/** A game of Pong at one moment. Both players hold the same one. */
export interface World {
  readonly left: Paddle;
  readonly right: Paddle;
  readonly ball: Ball;
  readonly seed: Seed; // for the next serve
}

/** One end of the court. */
export type Side = "left" | "right";

/** A paddle. It and its score stay in the game when its player leaves. */
export interface Paddle {
  readonly player: Player | "nobody";
  readonly y: number; // of its middle
  readonly keys: HeldKeys; // those that its player is holding down
  readonly score: number; // from 0 to WINNING_SCORE
}

/** The ball: it waits in the middle of the court until it is served, and then it flies. */
export type Ball = WaitingBall | FlyingBall;

/** A ball that is about to be served. */
export interface WaitingBall {
  readonly kind: "waiting";
  readonly towards: Side;
  readonly ticksLeft: number; // from SERVE_TICKS down to 1
}

/** A ball in play. Both paddles have a player. */
export interface FlyingBall {
  readonly kind: "flying";
  readonly center: Posn;
  readonly velocity: Posn;
}

export const SIDES: readonly Side[] = ["left", "right"];
export const WINNING_SCORE = 5;
export const TICKS_PER_SECOND = 60;

export const WIDTH = 560;
export const HEIGHT = 360;
export const MIDDLE: Posn = { x: WIDTH / 2, y: HEIGHT / 2 };

export const PADDLE_X = { left: 24, right: WIDTH - 24 };
export const PADDLE_WIDTH = 12;
export const PADDLE_HEIGHT = 72;
export const PADDLE_SPEED = 6;

export const BALL_RADIUS = 7;
export const SERVE_TICKS = 90;
export const SERVE_SPEED = 3.5;
export const SERVE_ANGLE = 30; // at most, up or down
export const STEEPEST = 55; // off the tip of a paddle
export const SPEED_UP = 0.4; // at each return
export const TOP_SPEED = 11; // less than PADDLE_WIDTH, so that the ball cannot jump over a paddle

const FREE_PADDLE: Paddle = { player: "nobody", y: MIDDLE.y, keys: noKeys, score: 0 };

/** The court before anyone has joined. */
export const EMPTY_COURT: World = {
  left: FREE_PADDLE,
  right: FREE_PADDLE,
  ball: { kind: "waiting", towards: "left", ticksLeft: SERVE_TICKS },
  seed: makeSeed(0),
};

/** Names the other end of the court. */
export function opposite(side: Side): Side {
  return side === "left" ? "right" : "left";
}

/** Finds the side that has won, if either has. */
export function winnerOf(world: World): Side | undefined {
  return SIDES.find((side) => world[side].score === WINNING_SCORE);
}
