import { isImage, type Picture } from "../render/image.ts";
import { sameFields, sameStructure } from "../render/same-structure.ts";
import { isSound } from "../sound/sound.ts";
import { childrenOf } from "./parts.ts";

/** Past this many rebuilt parts, a value counts as changed without more looking. */
const MOST_COMPARISONS = 20_000;

/** Most comparisons end sooner than this, and need no note of where they have been. */
const UNNOTED = 200;

/**
 * Were two values built alike? This is the cheap comparison, for every step of a search and every
 * row of the debugger. It never paints an image or searches a Set, so it may say no where `isEqual`
 * says yes.
 */
export function alike(one: unknown, other: unknown): boolean {
  const pending: (readonly [object, object])[] = [];
  let met: Map<object, object> | undefined;

  /** Two objects may be alike, and wait their turn. */
  function mayBeAlike(a: unknown, b: unknown): boolean {
    if (Object.is(a, b)) return true;
    if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return false;
    return pending.push([a, b]) > 0;
  }

  function partsMayBeAlike(a: object, b: object): boolean {
    if (isImage(a)) return isImage(b) && sameStructure(a as Picture, b as Picture);
    if (isSound(a)) return isSound(b) && a.key === b.key;
    if (!sameKind(a, b)) return false;
    if (a instanceof Date) return Object.is(a.getTime(), (b as Date).getTime());
    if (a instanceof RegExp) return String(a) === (b as RegExp).toString();
    if (!(Symbol.iterator in a)) return sameFields(a, b, mayBeAlike);
    const [ours, theirs] = [childrenOf(a), childrenOf(b)];
    if (ours.length !== theirs.length) return false;
    return ours.findIndex((item, index) => !mayBeAlike(item, theirs[index])) < 0;
  }

  if (!mayBeAlike(one, other)) return false;
  for (let pair = pending.pop(), count = 0; pair !== undefined; pair = pending.pop()) {
    const [a, b] = pair;
    if (met?.get(a) === b) continue;
    if ((count += 1) > UNNOTED) (met ??= new Map()).set(a, b);
    if (count > MOST_COMPARISONS || !partsMayBeAlike(a, b)) return false;
  }
  return true;
}

/** Are both lists, both records, or both of one class? */
export function sameKind(a: object, b: object): boolean {
  return Object.getPrototypeOf(a) === Object.getPrototypeOf(b);
}
