// The data definitions. Lengths are in pixels, and speeds in pixels a tick.

import type { Box, HeldKeys, Posn, Seed } from "big-bang-ts";

/** A game at one moment. It keeps its own endings, because Reset must still work after them. */
export interface World {
  readonly phase: Phase;
  readonly bricks: readonly Brick[]; // empty exactly when the game is won
  readonly balls: readonly Ball[];
  readonly paddle: Paddle;
  readonly score: number;
  readonly seed: Seed; // places the power-ups of the next game
}

/** What the game is doing. Only while it is playing does anything move. */
export type Phase = "playing" | "paused" | "won" | "lost";

/** One of the boxes to knock out. */
export interface Brick extends Box {
  readonly points: number; // from 1 in the row nearest the paddle to ROWS in the farthest
  readonly prize: PowerUp | "nothing";
}

/** What a box can give to the player who hits it. */
export type PowerUp = "wide-paddle" | "extra-ball" | "fireball";

/** A ball in flight. */
export interface Ball {
  readonly center: Posn;
  readonly velocity: Posn; // always BALL_SPEED long
  readonly burning: boolean; // if so, it goes through boxes until it next meets the paddle
}

/** The paddle, and the keys that are sliding it. */
export interface Paddle {
  readonly x: number; // of its middle
  readonly keys: HeldKeys;
  readonly wideTicks: number; // how much longer it stays wide; 0 at its usual width
}

export const TICKS_PER_SECOND = 60;
export const SIZE = 800;
export const CEILING = 72; // the text field and the Reset button are above it

export const ROWS = 6;
export const COLUMNS = 10;
export const BRICK_SIZE = 25;

export const PADDLE_WIDTH = 150;
export const WIDE_PADDLE_WIDTH = 240;
export const PADDLE_HEIGHT = 20;
export const PADDLE_TOP = 740;
export const PADDLE_SPEED = 11;
export const WIDE_TICKS = 15 * TICKS_PER_SECOND;

export const BALL_RADIUS = 10;
export const BALL_SPEED = 8; // less than the radius, so a ball's centre never gets inside a box
export const SLANT = 45; // degrees from straight up, off either end of the paddle

export const RESET_BUTTON: Box = { left: 660, top: 14, width: 116, height: 44 };
