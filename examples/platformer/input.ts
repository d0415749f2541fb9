import { holdKey, releaseKey, type KeyEvent } from "big-bang-ts";
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import { readLevel } from "./level-file.ts";
import { jump } from "./player.ts";
import { begin, outcomeOf, type World } from "./world.ts";

/** Starts walking, jumps or plays again. Each of these also clears the notice. */
export function keyDown(world: World, key: KeyEvent): World {
  switch (key) {
    case "left":
    case "right":
      return { ...world, keys: holdKey(world.keys, key), notice: "" };
    case "up":
    case " ":
      if (outcomeOf(world) !== "playing") return world;
      return { ...world, player: jump(world.player, world.level.platforms), notice: "" };
    case "r":
      return begin(world.level, world.keys);
    default:
      return world;
  }
}

/** Stops walking. */
export function keyUp(world: World, key: KeyEvent): World {
  return { ...world, keys: releaseKey(world.keys, key) };
}

/** Begins the level in a file. If the file is bad, this game goes on, with a notice that says why. */
export function openLevel(world: World, text: string): World {
  return pipe(
    readLevel(text),
    E.filterOrElse(
      (level) => level.goals.length > 0,
      () => "goals is empty: add a star in the editor, so that there is something to win",
    ),
    E.match(
      (problem) => ({ ...world, notice: `That file was not opened, because\n${problem}.` }),
      (level) => begin(level, world.keys),
    ),
  );
}
