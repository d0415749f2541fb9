// Step 1 of the design recipe: the data definitions, and the constants that they mention.
// Lengths are in pixels, speeds in pixels a tick, and angles in degrees from straight up.

import type { Box, HeldKeys, Posn, Seed } from "big-bang-ts";

/** A game of Breakout at one moment. */
export interface World {
  readonly settings: Settings;
  readonly level: number; // from 1 to settings.levels
  readonly bricks: readonly Brick[]; // empty only once the game is won
  readonly paddle: Paddle;
  readonly ball: Ball;
  readonly lives: number; // the one in play included; 0 once the game is lost
  readonly score: number;
  readonly seed: Seed; // for the next bounce off the paddle
}

/** What is chosen before a game: whole numbers, each from 1 to its limit in MOST. */
export interface Settings {
  readonly rows: number;
  readonly columns: number;
  readonly lives: number;
  readonly levels: number; // how many levels must be cleared to win
}

/** One wall of bricks to clear. */
export interface Level {
  readonly name: string;
  readonly serveSpeed: number;
  readonly pattern: readonly string[]; // a digit is a brick of that strength, and "." is a gap
}

/** A brick, and the box that it fills. */
export interface Brick extends Box {
  readonly row: number; // 0 at the top
  readonly strength: number; // the hits that it took to break when new: 1, 2 or 3
  readonly health: number; // the hits that it takes now: from 1 to its strength
}

/** The paddle, and the arrow keys that are pushing it. */
export interface Paddle {
  readonly x: number; // of its middle
  readonly keys: HeldKeys;
}

/** The ball: it rides on the paddle until it is served, and then it flies. */
export type Ball = OpeningBall | WaitingBall | FlyingBall;

/** The first ball of a game. Until it is served, the player may choose the size of the wall. */
export interface OpeningBall {
  readonly kind: "opening";
  readonly ticksLeft: number; // from CHOOSING_TICKS down to 1
}

/** A later ball, about to be served. */
export interface WaitingBall {
  readonly kind: "waiting";
  readonly ticksLeft: number; // from SERVE_TICKS down to 1
}

/** A ball in play. It never overlaps a wall, a brick or the paddle. */
export interface FlyingBall {
  readonly kind: "flying";
  readonly center: Posn;
  readonly velocity: Posn; // at an angle between STEEPEST and FLATTEST, going up or down
}

/** How a game stands. It is worked out from the world, so the two can never disagree. */
export type Outcome = "playing" | "won" | "lost";

export const LIVES = 3;
export const TICKS_PER_SECOND = 60;

export const WIDTH = 640;
export const HEIGHT = 520;

export const BRICK_WIDTH = 60; // with ten columns; more columns make narrower bricks
export const BRICK_HEIGHT = 22; // with up to ten rows
export const BRICK_AREA: Box = { left: 20, top: 76, width: 600, height: 220 };

export const PADDLE_WIDTH = 96;
export const PADDLE_HEIGHT = 12;
export const PADDLE_TOP = 484;
export const PADDLE_SPEED = 9; // more than TOP_SPEED, so that the paddle can keep up

export const BALL_RADIUS = 7;
export const CHOOSING_TICKS = 8 * TICKS_PER_SECOND; // the handout allows ten seconds
export const SERVE_TICKS = 75;
export const SERVE_ANGLE = 25;
export const STEEPEST = 12; // more than 0, or the ball could go up and down for ever
export const FLATTEST = 60; // less than 90, or it could go from side to side for ever
export const ROUGHNESS = 8; // the most degrees that chance adds to a bounce off the paddle
export const SPEED_UP = 0.1; // each time the paddle returns the ball
export const TOP_SPEED = 8.4;

/** Says whether the game is won, lost or still being played. */
export function outcomeOf(world: World): Outcome {
  if (world.lives === 0) return "lost";
  return world.bricks.length === 0 ? "won" : "playing";
}
