import { circleHitsBox, holdKey, posn, releaseKey, update } from "big-bang-ts";
import type { HeldKeys, KeyEvent, MouseAction } from "big-bang-ts";
import { newGame } from "./start.ts";
import { RESET_BUTTON, type Phase, type World } from "./world.ts";

/** Slides the paddle, pauses, or resets a game that is not in play. */
export function keyDown(world: World, key: KeyEvent): World {
  switch (key) {
    case "a":
    case "d":
      return withKeys(holdKey(world.paddle.keys, key), world);
    case "p":
      return { ...world, phase: togglePause(world.phase) };
    case "r": // for a player with no mouse; ignored in play, where it would be a slip of the finger
      return world.phase === "playing" ? world : reset(world);
    default:
      return world;
  }
}

/** Lets go of a key, in any phase, so that none is stuck down after a pause. */
export function keyUp(world: World, key: KeyEvent): World {
  return withKeys(releaseKey(world.paddle.keys, key), world);
}

/** Resets the game when the Reset button is clicked. */
export function click(world: World, x: number, y: number, action: MouseAction): World {
  const isOnButton = circleHitsBox(posn(x, y), 1, RESET_BUTTON);
  return action === "button-down" && isOnButton ? reset(world) : world;
}

/** Records which keys are now sliding the paddle. */
function withKeys(keys: HeldKeys, world: World): World {
  return update(world, (draft) => {
    draft.paddle.keys = keys;
  });
}

/** Starts again, with the power-ups in new places. */
function reset(world: World): World {
  return newGame(world.seed, world.paddle.keys);
}

/** Pauses a game in play, and resumes a paused one. */
function togglePause(phase: Phase): Phase {
  switch (phase) {
    case "playing":
      return "paused";
    case "paused":
      return "playing";
    case "won":
    case "lost":
      return phase;
  }
}
