// Everything that depends on who acted. Each player has one duck in a list, so any number can play.

import { addPosn, holdKey, noKeys, releaseKey, wrap, type KeyEvent } from "big-bang-ts";
import type { Player } from "big-bang-ts/together";
import { stride } from "./duck.ts";
import { MOST_DUCKS, NEST, NEST_RADIUS, type Duck, type World } from "./world.ts";

/** Gives a new player a duck, in a place of its own beside the nest, and swimming past it. */
export function arrive(world: World, player: Player): World {
  // Three eighths of a turn visits all eight directions, and keeps the first few far apart.
  const angle = (player * 3 * 360) / MOST_DUCKS;
  const center = addPosn(NEST, stride(angle, 2 * NEST_RADIUS));
  const heading = wrap(angle + 90, 0, 360);
  const duck: Duck = { player, center, heading, keys: noKeys, followers: [], score: 0 };
  return { ...world, ducks: [...world.ducks, duck] };
}

/** Takes away the duck of a player who leaves. Its followers stay where they are, as strays. */
export function depart(world: World, player: Player): World {
  const ducks = world.ducks.filter((duck) => duck.player !== player);
  return {
    ...world,
    ducks,
    strays: [...world.strays, ...(duckOf(world, player)?.followers ?? [])],
  };
}

/** Starts a key turning this player's duck. */
export function keyDown(world: World, key: KeyEvent, player: Player): World {
  return changeDuck(world, player, (duck) => ({ ...duck, keys: holdKey(duck.keys, key) }));
}

/** Stops a key from turning this player's duck. */
export function keyUp(world: World, key: KeyEvent, player: Player): World {
  return changeDuck(world, player, (duck) => ({ ...duck, keys: releaseKey(duck.keys, key) }));
}

/** Finds a player's duck, if they are here. */
export function duckOf(world: World, player: Player): Duck | undefined {
  return world.ducks.find((duck) => duck.player === player);
}

/** Changes this player's duck, and no other. */
function changeDuck(world: World, player: Player, change: (duck: Duck) => Duck): World {
  return {
    ...world,
    ducks: world.ducks.map((duck) => (duck.player === player ? change(duck) : duck)),
  };
}
