import { clamp, holdKey, releaseKey, update, type KeyEvent } from "big-bang-ts";
import { MOST, newGame } from "./start.ts";
import type { World } from "./world.ts";

/** Steers the paddle, or chooses the size of the wall. */
export function keyDown(world: World, key: KeyEvent): World {
  switch (key) {
    case "left":
    case "right":
      return steer(world, key);
    case "up":
      return resize(world, "rows", -1);
    case "down":
      return resize(world, "rows", 1);
    case "-":
      return resize(world, "columns", -1);
    case "+":
    case "=": // the same key as "+", without Shift
      return resize(world, "columns", 1);
    default:
      return world;
  }
}

/** Stops a key from pushing the paddle. */
export function keyUp(world: World, key: KeyEvent): World {
  return update(world, (draft) => {
    draft.paddle.keys = releaseKey(world.paddle.keys, key);
  });
}

/** Starts pushing the paddle. That settles the wall's size, so no stray key can wipe out a game. */
function steer(world: World, key: "left" | "right"): World {
  return update(world, (draft) => {
    draft.paddle.keys = holdKey(world.paddle.keys, key);
    draft.choosing = false;
  });
}

/** Starts again with more or fewer rows or columns, if the player may still choose. */
function resize(world: World, setting: "rows" | "columns", change: number): World {
  if (!world.choosing) return world;
  const count = clamp(world.settings[setting] + change, 1, MOST[setting]);
  return newGame({ ...world.settings, [setting]: count }, true);
}
