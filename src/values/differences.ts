import { isImage, sameImage } from "../render/index.ts";
import { isSound } from "../sound/sound.ts";
import { fieldAccessor, isContainer, isRecord, mapAccessor, type Path } from "./parts.ts";

/** A place where two values differ. What one of them lacks there is `undefined`. */
export interface Difference {
  readonly path: Path;
  readonly actual: unknown;
  readonly expected: unknown;
}

/** Are two values the same, as `checkExpect` sees it, or `checkWithin` if there is a `delta`? */
export function isEqual(a: unknown, b: unknown, delta = 0): boolean {
  return differences(a, b, delta).next().done === true;
}

/**
 * Where two values differ, in reading order and only as far as the caller reads. Numbers may be
 * `delta` apart, images are compared by their pixels, and Maps and Sets in any order.
 */
export function* differences(actual: unknown, expected: unknown, delta = 0): Generator<Difference> {
  const pending: Difference[] = [{ path: undefined, actual, expected }];
  const compared = new Map<unknown, Set<unknown>>();
  for (let pair = pending.pop(); pair !== undefined; pair = pending.pop()) {
    if (sameLeaf(pair.actual, pair.expected, delta)) continue;
    const partners = compared.get(pair.actual) ?? new Set();
    if (partners.has(pair.expected)) continue;
    const parts = pairsOfParts(pair, delta);
    if (parts === undefined) yield pair;
    else compared.set(pair.actual, partners.add(pair.expected));
    for (const part of parts?.reverse() ?? []) pending.push(part);
  }
}

function sameLeaf(a: unknown, b: unknown, delta: number): boolean {
  if (Object.is(a, b)) return true;
  if (typeof a === "number" && typeof b === "number") return Math.abs(a - b) <= delta;
  if (a instanceof Date && b instanceof Date) return a.getTime() === b.getTime();
  if (a instanceof RegExp && b instanceof RegExp) return String(a) === String(b);
  if (isSound(a) && isSound(b)) return a.key === b.key;
  return isImage(a) && isImage(b) && sameImage(a, b);
}

/** The parts to compare next, or nothing when the two differ as wholes. */
function pairsOfParts(
  { path, actual, expected }: Difference,
  delta: number,
): Difference[] | undefined {
  if (!isContainer(actual) || !isContainer(expected)) return undefined;
  const at = (accessor: string, a: unknown, b: unknown): Difference => ({
    path: { accessor, parent: path },
    actual: a,
    expected: b,
  });
  if (Array.isArray(actual) && Array.isArray(expected)) {
    if (actual.length !== expected.length) return [at(".length", actual.length, expected.length)];
    return Array.from(actual, (item, index) => at(`[${index}]`, item, expected[index]));
  }
  if (actual instanceof Set && expected instanceof Set) {
    return matchUp(actual, expected, delta) === undefined ? undefined : [];
  }
  if (actual instanceof Map && expected instanceof Map) {
    const keys = matchUp(actual.keys(), expected.keys(), delta);
    return keys?.map(([a, b]) => at(mapAccessor(a), actual.get(a), expected.get(b)));
  }
  if (!isRecord(actual) || !isRecord(expected)) return undefined;
  const [ours, theirs] = [new Map(Object.entries(actual)), new Map(Object.entries(expected))];
  const names = new Set([...ours.keys(), ...theirs.keys()]);
  return [...names].map((name) => at(fieldAccessor(name), ours.get(name), theirs.get(name)));
}

/** Pairs each item with an equal one among the others, unless that cannot be done. */
function matchUp(
  items: Iterable<unknown>,
  others: Iterable<unknown>,
  delta: number,
): (readonly [unknown, unknown])[] | undefined {
  const unmatched = new Set(others);
  const pairs: (readonly [unknown, unknown])[] = [];
  const strangers: unknown[] = [];
  for (const item of items) {
    if (unmatched.delete(item)) pairs.push([item, item]);
    else strangers.push(item);
  }
  search: for (const item of strangers) {
    for (const other of unmatched) {
      if (!isEqual(item, other, delta)) continue;
      unmatched.delete(other);
      pairs.push([item, other]);
      continue search;
    }
    return undefined;
  }
  return unmatched.size === 0 ? pairs : undefined;
}
