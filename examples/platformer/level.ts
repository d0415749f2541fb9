// What a level is, for both the game and its editor. Lengths are in pixels.

import { boxAround, posn, type Box, type Posn } from "big-bang-ts";

/** Where everything is before the game begins. */
export interface Level {
  readonly start: Posn; // of the player's feet
  readonly platforms: readonly Platform[];
  readonly goals: readonly Goal[];
  readonly enemies: readonly Posn[]; // of their feet
}

/** Something to stand on. It can be jumped through from below. */
export interface Platform {
  readonly left: number;
  readonly top: number;
  readonly width: number;
}

/** A star to collect, at its centre. */
export interface Goal extends Posn {
  readonly moves: boolean; // from side to side
}

export const WIDTH = 800;
export const HEIGHT = 480;
export const GROUND: Platform = { left: 0, top: 440, width: WIDTH };

/** Where things may be put: clear of the sides, of the ground and of the score. */
export const BOUNDS = { left: 20, right: WIDTH - 20, top: 80, bottom: GROUND.top };

/** How many of each thing a level may have. */
export const MOST = { platforms: 200, goals: 50, enemies: 50 };

export const PLATFORM_HEIGHT = 20;
export const GOAL_SIZE = 28;
export const PLAYER_SIZE = { width: 22, height: 40 };
export const ENEMY_SIZE = { width: 26, height: 24 };

/** Gives the box that a platform fills. */
export function platformBox(platform: Platform): Box {
  return { ...platform, height: PLATFORM_HEIGHT };
}

/** Gives the box in which a goal can be touched. */
export function goalBox(center: Posn): Box {
  return boxAround(center, GOAL_SIZE, GOAL_SIZE);
}

/** Gives the box that a creature of this size fills when its feet are here. */
export function bodyBox(feet: Posn, { width, height }: Pick<Box, "width" | "height">): Box {
  return { left: feet.x - width / 2, top: feet.y - height, width, height };
}

/**
 * Gives the height of the first thing to stand on at or under a point: a platform or the ground.
 * Feet that are up to `reach` beyond the end of a platform still catch it.
 */
export function floorUnder({ x, y }: Posn, reach: number, platforms: readonly Platform[]): number {
  return platforms.reduce(
    (floor, { left, top, width }) =>
      y <= top && left - reach <= x && x <= left + width + reach ? Math.min(floor, top) : floor,
    GROUND.top,
  );
}

/** Lets the player and the enemies drop onto whatever is under them. */
export function settle(level: Level): Level {
  const drop = (feet: Posn): Posn => posn(feet.x, floorUnder(feet, 0, level.platforms));
  return { ...level, start: drop(level.start), enemies: level.enemies.map(drop) };
}
