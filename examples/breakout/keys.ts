import { clamp, holdKey, press, release, releaseKey, update } from "big-bang-ts";
import type { KeyEvent, WorldEvent } from "big-bang-ts";
import { replicate } from "fp-ts/lib/ReadonlyArray.js";
import { MOST, USUAL } from "./settings.ts";
import { offerWall } from "./start.ts";
import { serveBall } from "./tick.ts";
import type { World } from "./world.ts";

/** Steers the paddle. Until the first serve, the other keys choose the wall. */
export function keyDown(world: World, key: KeyEvent): World {
  if (key === "left" || key === "right") {
    return update(world, (draft) => {
      draft.paddle.keys = holdKey(world.paddle.keys, key);
    });
  }
  return world.ball.kind === "opening" ? choose(world, key) : world;
}

/** Stops a key from pushing the paddle. */
export function keyUp(world: World, key: KeyEvent): World {
  return update(world, (draft) => {
    draft.paddle.keys = releaseKey(world.paddle.keys, key);
  });
}

/** Changes the size of the wall, or takes it as it is and serves. */
function choose(world: World, key: KeyEvent): World {
  switch (key) {
    case "up":
      return resize(world, "rows", -1);
    case "down":
      return resize(world, "rows", 1);
    case "-":
      return resize(world, "columns", -1);
    case "+":
    case "=": // the same key as "+", without Shift
      return resize(world, "columns", 1);
    case " ":
      return serveBall(world);
    default:
      return world;
  }
}

/** Offers a wall with more or fewer rows or columns. */
function resize(world: World, setting: "rows" | "columns", change: number): World {
  const count = clamp(world.settings[setting] + change, 1, MOST[setting]);
  return offerWall({ ...world.settings, [setting]: count }, world);
}

/** Lists the key presses that choose this world's wall again, in a new game with the usual one. */
export function chooseAgain({ settings }: World): readonly WorldEvent[] {
  const [rows, columns] = [settings.rows - USUAL.rows, settings.columns - USUAL.columns];
  const keys = [
    ...replicate<KeyEvent>(Math.abs(rows), rows < 0 ? "up" : "down"),
    ...replicate<KeyEvent>(Math.abs(columns), columns < 0 ? "-" : "+"),
  ];
  return keys.flatMap((key) => [press(key), release(key)]);
}
