// The data definitions of a game in progress. Speeds are in pixels a tick, and y grows downwards.

import { boxesOverlap, type HeldKeys, type Posn } from "big-bang-ts";
import { bodyBox, ENEMY_SIZE, PLAYER_SIZE, settle, WIDTH, type Goal, type Level } from "./level.ts";

/** A game at one moment. */
export interface World {
  readonly level: Level; // as it began, for its platforms and to play it again
  readonly player: Player;
  readonly goals: readonly (Goal & Heading)[]; // those that are left
  readonly enemies: readonly Enemy[];
  readonly keys: HeldKeys;
  readonly ticks: number; // since the level began
  readonly notice: string; // why the last file was refused, or ""
}

/** Which way something faces. */
export interface Heading {
  readonly facing: Direction;
}

export type Direction = "left" | "right";

/** The fox, at its feet. */
export interface Player extends Posn, Heading {
  readonly fallSpeed: number; // negative on the way up, and 0 while standing
}

/** A beetle, at its feet. It always stands on something. */
export type Enemy = Posn & Heading;

/** How a game stands. It is worked out from the world, so the two can never disagree. */
export type Outcome = "playing" | "won" | "lost";

export const TICKS_PER_SECOND = 60;
export const WALK_SPEED = 4;
export const JUMP_SPEED = -11; // which rises about 115 pixels
export const BOUNCE_SPEED = -8; // off an enemy
export const GRAVITY = 0.5; // what each tick adds to the speed of a fall
export const ENEMY_SPEED = 1;
export const GOAL_SPEED = 2;

/** Begins a level. The keys are given, since they may be down already. */
export function begin(level: Level, keys: HeldKeys): World {
  const { start, goals, enemies } = settle(level);
  return {
    level,
    player: { ...facingInwards(start), fallSpeed: 0 },
    goals: goals.map(facingInwards),
    enemies: enemies.map(facingInwards),
    keys,
    ticks: 0,
    notice: "",
  };
}

/** Turns something towards the middle of the scene. */
function facingInwards<Thing extends Posn>(thing: Thing): Thing & Heading {
  return { ...thing, facing: thing.x < WIDTH / 2 ? "right" : "left" };
}

/** Says whether the game is won, lost or still being played. */
export function outcomeOf({ player, goals, enemies }: World): Outcome {
  if (goals.length === 0) return "won";
  return enemies.some((enemy) => touches(player, enemy)) ? "lost" : "playing";
}

/** Says whether the player touches an enemy. */
export function touches(player: Player, enemy: Enemy): boolean {
  return boxesOverlap(bodyBox(player, PLAYER_SIZE), bodyBox(enemy, ENEMY_SIZE));
}

/** Gives the x that lies some distance from this one, in a direction. */
export function ahead(x: number, direction: Direction, distance: number): number {
  return direction === "left" ? x - distance : x + distance;
}
