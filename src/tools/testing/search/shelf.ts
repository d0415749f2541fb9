import type { Dice } from "./dice.ts";

/** Anything that the archive keeps. */
export interface Kept {
  /** How often the search has resumed from it. */
  picks: number;
}

/** Anything that the archive keeps at the end of a play of some length. */
export interface Reached extends Kept {
  readonly position: { readonly depth: number };
}

/** Worlds that have something in common, oldest first. */
export interface Shelf<T extends Kept> {
  readonly key: number;
  items: T[];
  picks: number;
}

/** A shelf with nothing on it. */
export function newShelf<T extends Kept>(key: number): Shelf<T> {
  return { key, items: [], picks: 0 };
}

/**
 * Picks from a list that is not empty, favouring what is late in it and seldom picked. The latest
 * may be doomed (the ball is already past the paddle), so earlier ones always keep a chance.
 */
export function pickPromising<T extends Kept>(dice: Dice, items: readonly T[]): T {
  const first = dice.oneOfLast(items);
  const second = dice.oneOfLast(items);
  const picked = second.picks < first.picks ? second : first;
  picked.picks++;
  return picked;
}

/** Picks from a list that is not empty, so that in time everything gets its turn. */
export function pickNeglected<T extends Kept>(dice: Dice, items: readonly T[]): T {
  let picked = dice.oneOfLast(items);
  for (let round = 0; round < 3; round++) {
    const rival = dice.oneOf(items);
    if (rival.picks < picked.picks) picked = rival;
  }
  picked.picks++;
  return picked;
}

/** Takes any one item out of a list, whose order does not matter. */
export function takeAny<T>(dice: Dice, items: T[]): T | undefined {
  const index = dice.below(items.length);
  const [taken, last] = [items[index], items.pop()];
  if (last !== undefined && index < items.length) items[index] = last;
  return taken;
}
