import type { Dice } from "./dice.ts";
import { newShelf, pickPromising, type Reached, type Shelf } from "./shelf.ts";

/** Worlds ranked by one measure. Each rung is a record that the measure once set. */
export interface Ladder<T extends Reached> {
  rungs: Shelf<T>[];
  record: number;
  /** How many records it has seen. */
  records: number;
  /** How often it has been picked from since the last record. */
  misses: number;
}

const MOST_COMPARED = 64;

/** A ladder that has seen no world. */
export function newLadder<T extends Reached>(): Ladder<T> {
  return { rungs: [], record: -Infinity, records: 0, misses: 0 };
}

/** Puts an item on the rung for its height, which is a new rung if that is a record. */
export function placeOn<T extends Reached>(ladder: Ladder<T>, item: T, height: number): void {
  const { rungs } = ladder;
  if (height > ladder.record) {
    rungs.push(newShelf(height));
    ladder.record = height;
    ladder.records++;
    ladder.misses = 0;
  }
  if (height < (rungs[0]?.key ?? Infinity)) return;
  let [below, above] = [0, rungs.length];
  while (above - below > 1) {
    const middle = (below + above) >> 1;
    if ((rungs[middle]?.key ?? Infinity) <= height) below = middle;
    else above = middle;
  }
  rungs[below]?.items.push(item);
}

/** Picks an item from a ladder, most often from near the top. */
export function pickHigh<T extends Reached>(dice: Dice, ladder: Ladder<T>): T | undefined {
  const { rungs } = ladder;
  if (rungs.length === 0) return undefined;
  const down = Math.min(dice.mostlySmall(rungs.length), dice.mostlySmall(7 + ladder.misses));
  ladder.misses++;
  const items = rungs[rungs.length - 1 - down]?.items ?? [];
  return dice.chance(0.4) ? pickQuickest(dice, items) : pickPromising(dice, items);
}

/** Of two worlds as high as each other, the one that got there sooner has more time to spare. */
function pickQuickest<T extends Reached>(dice: Dice, items: readonly T[]): T {
  let quickest = dice.oneOf(items);
  for (let round = 0; round < Math.min(2 * items.length, MOST_COMPARED); round++) {
    const rival = dice.oneOf(items);
    if (rival.position.depth < quickest.position.depth) quickest = rival;
  }
  return quickest;
}
