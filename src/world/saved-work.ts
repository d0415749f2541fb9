import type { WorldEvent } from "./event.ts";
import type { Program } from "./program.ts";
import { savedTextOf } from "./scene.ts";

/** The worlds that a player could get back: the first, and those that were saved or opened. */
export interface SavedWork<W> {
  readonly add: (world: W) => void;
  /** Hears of each step, in case it opens a file. */
  readonly follow: (before: W, event: WorldEvent, after: W) => void;
  readonly lacks: (world: W) => boolean;
}

/** Worlds are told apart by their `toSave` alone, so a moved cursor or an undone change is no loss. */
export function createSavedWork<W>(program: Program<W>, texts = new Set<string>()): SavedWork<W> {
  function textOf(world: W): string {
    try {
      return savedTextOf(program, world);
    } catch {
      return ""; // the Save button will say why
    }
  }
  const add = (world: W): void => void texts.add(textOf(world));

  return {
    add,
    follow(before, event, after) {
      // A file that changed nothing may have been refused, and then it does not hold this world.
      if (event.kind === "load" && textOf(before) !== textOf(after)) add(after);
    },
    lacks: (world) => !texts.has(textOf(world)),
  };
}
