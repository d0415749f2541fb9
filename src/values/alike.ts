import { isImage } from "../render/index.ts";
import type { Picture } from "../render/image.ts";
import { sameStructure } from "../render/same-structure.ts";
import { childrenOf, isContainer } from "./parts.ts";

/** Past this many rebuilt parts, a value counts as changed without more looking. */
const MOST_COMPARISONS = 20_000;

/**
 * Did a step leave this value as it was, even if it built it again? Unlike `checkExpect`, this is
 * asked of every row on show, so it never paints an image and never searches a Set.
 */
export function alike(now: unknown, before: unknown): boolean {
  if (Object.is(now, before)) return true;
  const pending = [[now, before] as const];
  const met = new Map<unknown, unknown>();
  for (let pair = pending.pop(); pair !== undefined; pair = pending.pop()) {
    const [a, b] = pair;
    if (isImage(a) && isImage(b) && sameStructure(a as Picture, b as Picture)) continue;
    if (!isContainer(a) || !isContainer(b) || met.size > MOST_COMPARISONS) return false;
    if (met.get(a) === b) continue;
    met.set(a, b);
    const [ours, theirs] = [contentsOf(a), contentsOf(b)];
    if (!sameKind(a, b) || ours.length !== theirs.length) return false;
    for (let index = 0; index < ours.length; index += 1) {
      if (Object.is(ours[index], theirs[index])) continue;
      if (typeof ours[index] !== "object") return false;
      pending.push([ours[index], theirs[index]]);
    }
  }
  return true;
}

/** Are both lists, both records, or both of one class? */
export function sameKind(a: object, b: object): boolean {
  return Object.getPrototypeOf(a) === Object.getPrototypeOf(b);
}

function contentsOf(container: object): readonly unknown[] {
  if (container instanceof Date) return [container.getTime()];
  if (container instanceof RegExp) return [String(container)];
  if (Symbol.iterator in container) return childrenOf(container);
  const fields = container as Record<string, unknown>;
  return Object.keys(fields)
    .sort()
    .flatMap((name) => [name, fields[name]]);
}
