// Everything that depends on who acted. A player's number does not say which paddle is theirs:
// when player 1 leaves, the next to join is player 3.

import { holdKey, releaseKey, type KeyEvent } from "big-bang-ts";
import type { Player } from "big-bang-ts/together";
import { waiting } from "./ball.ts";
import { SIDES, type Paddle, type Side, type World } from "./world.ts";

/** Gives a new player the first paddle that is free. */
export function sitDown(world: World, player: Player): World {
  return changePaddle(world, "nobody", (paddle) => ({ ...paddle, player }));
}

/** Frees the paddle of a player who leaves. The point is played again, from a serve to that side. */
export function standUp(world: World, player: Player): World {
  const side = sideOf(world, player);
  if (side === undefined) return world;
  return { ...world, [side]: { ...world[side], player: "nobody" }, ball: waiting(side) };
}

/** Starts a key pushing this player's paddle. */
export function keyDown(world: World, key: KeyEvent, player: Player): World {
  return changePaddle(world, player, (paddle) => ({ ...paddle, keys: holdKey(paddle.keys, key) }));
}

/** Stops a key from pushing this player's paddle. */
export function keyUp(world: World, key: KeyEvent, player: Player): World {
  return changePaddle(world, player, (paddle) => ({
    ...paddle,
    keys: releaseKey(paddle.keys, key),
  }));
}

/** Does each paddle have a player? */
export function isFull(world: World): boolean {
  return sideOf(world, "nobody") === undefined;
}

/** Finds the first side whose paddle is this player's, if either is. */
export function sideOf(world: World, player: Paddle["player"]): Side | undefined {
  return SIDES.find((side) => world[side].player === player);
}

/** Changes the first paddle that is this player's. */
function changePaddle(
  world: World,
  player: Paddle["player"],
  change: (paddle: Paddle) => Paddle,
): World {
  const side = sideOf(world, player);
  return side === undefined ? world : { ...world, [side]: change(world[side]) };
}
