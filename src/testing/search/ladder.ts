import type { Dice } from "./dice.ts";
import { newShelf, pickPromising, type Kept, type Shelf } from "./shelf.ts";

/** Worlds ranked by one measure. Each rung is a record that the measure once set. */
export interface Ladder<T extends Kept> {
  rungs: Shelf<T>[];
  record: number;
  /** How many records it has seen. */
  records: number;
  /** How often it has been picked from since the last record. */
  misses: number;
}

/** A world further below the record than this many rungs is of no use for beating it. */
const RUNGS_IN_REACH = 8;

/** A ladder that has seen no world. */
export function newLadder<T extends Kept>(): Ladder<T> {
  return { rungs: [], record: -Infinity, records: 0, misses: 0 };
}

/** Puts an item on the rung for its height, which is a new rung if that is a record. */
export function placeOn<T extends Kept>(ladder: Ladder<T>, item: T, height: number): void {
  const { rungs } = ladder;
  if (height > ladder.record) {
    rungs.push(newShelf(height));
    ladder.record = height;
    ladder.records++;
    ladder.misses = 0;
  }
  const lowest = Math.max(0, rungs.length - RUNGS_IN_REACH);
  for (let index = rungs.length - 1; index >= lowest; index--) {
    const rung = rungs[index];
    if (rung !== undefined && rung.key <= height) return void rung.items.push(item);
  }
}

/** Picks an item from a ladder, most often from near the top. */
export function pickHigh<T extends Kept>(dice: Dice, ladder: Ladder<T>): T | undefined {
  const { rungs } = ladder;
  if (rungs.length === 0) return undefined;
  const down = Math.min(dice.mostlySmall(rungs.length), dice.mostlySmall(2 + ladder.misses));
  ladder.misses++;
  return pickPromising(dice, rungs[rungs.length - 1 - down]?.items ?? []);
}
