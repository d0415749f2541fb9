// Compares one frame's display list with the next one's.
import type { DisplayList } from "../list/display-list.ts";
import type { Mark } from "../list/mark.ts";
import { sameMark } from "./same-mark.ts";

/** How far to look for a mark that others have pushed along, beyond the change in the list's length. */
const LOOKAHEAD = 4;
const FARTHEST = 64;

/** How many marks, counting from the back of the scene, two lists have in common. */
export function sameAtBack(before: DisplayList, after: DisplayList): number {
  const most = Math.min(before.length, after.length);
  let count = 0;
  while (count < most && sameMark(at(before, count), at(after, count))) count += 1;
  return count;
}

/**
 * The marks from `start` on that have gone or come; one that has moved does both. The rest are in
 * both lists in one order, so a pixel that none of these touches has not changed. It is lazy, since
 * the painter stops asking when much has changed.
 */
export function* changedMarks(
  before: DisplayList,
  after: DisplayList,
  start: number,
): Generator<Mark> {
  let [old, fresh] = [start, start];
  while (old < before.length && fresh < after.length) {
    const [was, is] = [at(before, old), at(after, fresh)];
    if (sameMark(was, is)) {
      old += 1;
      fresh += 1;
      continue;
    }
    const growth = after.length - fresh - (before.length - old);
    const gone = distanceTo(is, before, old, -growth);
    const come = gone > 0 ? 0 : distanceTo(was, after, fresh, growth);
    const replaced = gone + come === 0 ? 1 : 0;
    yield* before.marks.slice(old, (old += gone + replaced));
    yield* after.marks.slice(fresh, (fresh += come + replaced));
  }
  for (; old < before.length; old += 1) yield at(before, old);
  for (; fresh < after.length; fresh += 1) yield at(after, fresh);
}

/** How many places past `start` a list has this mark, or 0 if it is not near. */
function distanceTo(mark: Mark, list: DisplayList, start: number, expected: number): number {
  const reach = Math.min(LOOKAHEAD + Math.max(0, expected), FARTHEST, list.length - start - 1);
  for (let distance = 1; distance <= reach; distance += 1) {
    if (sameMark(mark, at(list, start + distance))) return distance;
  }
  return 0;
}

function at(list: DisplayList, index: number): Mark {
  return list.marks[index] as Mark;
}
