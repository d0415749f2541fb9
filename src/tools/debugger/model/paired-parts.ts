import { showValue } from "../../../messages/show-value.ts";
import { hasParts } from "../../../values/parts.ts";
import { alike, sameKind } from "../../../values/alike.ts";

/** Stands for the earlier value of a part that is new. */
export const ABSENT = Symbol("absent");

/** The parts of a container, each beside what it was a step ago. A huge list is not copied. */
export interface PairedParts {
  readonly size: number;
  nameAt(index: number): string;
  valueAt(index: number): unknown;
  beforeAt(index: number): unknown;
  /** The first few parts that have gone, by name. */
  readonly removed: readonly (readonly [string, unknown])[];
}

const MOST_REMOVED = 20;

/** Can the parts of this container be compared with those of what it was? */
export function isComparable(value: object, before: unknown): before is object {
  return hasParts(before) && sameKind(value, before);
}

/** In a container that is new as a whole, the parts are not marked one by one. */
export function pairUp(value: object, given: unknown): PairedParts {
  const before = isComparable(value, given) ? given : value;
  if (Array.isArray(value)) return pairItems(value, before as unknown[]);
  if (value instanceof Set) return pairItems([...value], [...(before as Set<unknown>)]);
  if (value instanceof Map) return pairEntries(value, before as Map<unknown, unknown>, showValue);
  return pairEntries(new Map(Object.entries(value)), new Map(Object.entries(before)), String);
}

function pairEntries<Key>(
  now: ReadonlyMap<Key, unknown>,
  before: ReadonlyMap<Key, unknown>,
  show: (key: Key) => string,
): PairedParts {
  const keys = [...now.keys()];
  const keyAt = (index: number): Key => keys[index] as Key;
  const gone = [...before.keys()].filter((key) => !now.has(key)).slice(0, MOST_REMOVED);
  return {
    size: keys.length,
    nameAt: (index) => show(keyAt(index)),
    valueAt: (index) => now.get(keyAt(index)),
    beforeAt: (index) => (before.has(keyAt(index)) ? before.get(keyAt(index)) : ABSENT),
    removed: gone.map((key) => [show(key), before.get(key)]),
  };
}

/** Lines up the ends of two lists, so that removing one brick does not mark all those after it. */
function pairItems(now: readonly unknown[], before: readonly unknown[]): PairedParts {
  const shorter = Math.min(now.length, before.length);
  const growth = now.length - before.length;
  let [head, tail] = [0, 0];
  while (growth !== 0 && head < shorter && alike(now[head], before[head])) head += 1;
  while (growth !== 0 && head + tail < shorter && alike(now.at(-1 - tail), before.at(-1 - tail))) {
    tail += 1;
  }
  const gap = shorter - tail; // where items came or went
  return {
    size: now.length,
    nameAt: String,
    valueAt: (index) => now[index],
    beforeAt(index) {
      if (index < gap) return before[index];
      return index < gap + growth ? ABSENT : before[index - growth];
    },
    removed: before
      .slice(gap, gap + Math.min(Math.max(0, -growth), MOST_REMOVED))
      .map((item, index) => [String(gap + index), item]),
  };
}
