import { classNameOf, showValue } from "../../../messages/show-value.ts";
import { isImage } from "../../../render/index.ts";
import type { WorldRow } from "../protocol.ts";
import { countOf } from "../../../messages/counts.ts";
import { alike } from "../../../values/alike.ts";
import { hasParts } from "../../../values/parts.ts";
import { ABSENT, isComparable, pairUp, type PairedParts } from "./paired-parts.ts";

/** A world as an outline. Only what is unfolded is looked at, so any world is cheap to show. */
export interface WorldRows {
  rows(world: unknown, before: unknown): readonly WorldRow[];
  unfold(id: string, isOpen: boolean): void;
}

/** More parts than this are listed in ranges, and more ranges than this in larger ones. */
const MOST_SIBLINGS = 100;

/** A small record near the root unfolds by itself when it changes, while there is room. */
const SMALL = { parts: 10, depth: 2, rows: 30 };

const LONGEST_STRING = 1000;

const PLAIN = { isOpen: undefined, change: undefined, was: undefined, picture: undefined };

type RowHeading = Pick<WorldRow, "id" | "depth" | "name">;

export function createWorldRows(): WorldRows {
  const opened = new Map([["world", true]]);
  let rows: WorldRow[] = [];

  function addValue(heading: RowHeading, value: unknown, before: unknown): void {
    const change = before === ABSENT ? "added" : alike(value, before) ? undefined : "changed";
    const isWhole = change === "changed" && !(hasParts(value) && isComparable(value, before));
    const row = {
      ...PLAIN,
      ...heading,
      change,
      was: isWhole ? showValue(before) : undefined,
    } as const;
    const picture = isImage(value) ? value : undefined;
    const size = hasParts(value) ? sizeOf(value) : 0;
    if (!hasParts(value) || (size === 0 && change !== "changed")) {
      rows.push({ ...row, text: showLeaf(value), picture });
      return;
    }
    const isSmall = size <= SMALL.parts && heading.depth <= SMALL.depth && rows.length < SMALL.rows;
    if (change === "changed" && isSmall && !opened.has(heading.id)) opened.set(heading.id, true);
    const isOpen = opened.get(heading.id) ?? false;
    const preview = isOpen || size > SMALL.parts ? "" : showValue(value);
    rows.push({ ...row, isOpen, text: preview || showKind(value, size) });
    if (!isOpen) return;
    const parts = pairUp(value, before);
    for (const [index, [name, gone]] of parts.removed.entries()) {
      const below = { id: `${heading.id}-${index}`, depth: heading.depth + 1, name };
      rows.push({ ...PLAIN, ...below, text: showValue(gone), change: "removed" });
    }
    addParts(heading, parts, 0, parts.size, value instanceof Map);
  }

  function addParts(
    parent: RowHeading,
    parts: PairedParts,
    from: number,
    to: number,
    byIndex: boolean,
  ): void {
    let span = 1;
    while (to - from > span * MOST_SIBLINGS) span *= MOST_SIBLINGS;
    const depth = parent.depth + 1;
    for (let first = from; first < to; first += span) {
      if (span === 1) {
        // Two keys of a Map can read alike, so there the place tells them apart.
        const name = parts.nameAt(first);
        const id = `${parent.id}/${byIndex ? first : JSON.stringify(name)}`;
        addValue({ id, depth, name }, parts.valueAt(first), parts.beforeAt(first));
        continue;
      }
      const end = Math.min(to, first + span);
      const range = { id: `${parent.id}:${first}`, depth, name: `${first} … ${end - 1}` };
      const isOpen = opened.get(range.id) ?? false;
      const change = hasChange(parts, first, end) ? "changed" : undefined;
      rows.push({ ...PLAIN, ...range, text: "", isOpen, change });
      if (isOpen) addParts(range, parts, first, end, byIndex);
    }
  }

  return {
    rows(world, before) {
      rows = [];
      addValue({ id: "world", depth: 0, name: "world" }, world, before);
      return rows;
    },
    unfold: (id, isOpen) => void opened.set(id, isOpen),
  };
}

function hasChange(parts: PairedParts, from: number, to: number): boolean {
  for (let index = from; index < to; index += 1) {
    if (!alike(parts.valueAt(index), parts.beforeAt(index))) return true;
  }
  return false;
}

function sizeOf(container: object): number {
  if (Array.isArray(container)) return container.length;
  if (container instanceof Map || container instanceof Set) return container.size;
  return Object.keys(container).length;
}

function showKind(container: object, size: number): string {
  if (Array.isArray(container)) return countOf(size, "item");
  if (container instanceof Map || container instanceof Set) {
    return `${container instanceof Map ? "Map" : "Set"} of ${countOf(size, "item")}`;
  }
  return classNameOf(container) ?? countOf(size, "field");
}

/** More fully than an error message would. */
function showLeaf(value: unknown): string {
  if (Object.is(value, -0)) return "-0";
  if (value instanceof RegExp) return String(value);
  if (typeof value !== "string") return showValue(value);
  return (
    JSON.stringify(value.slice(0, LONGEST_STRING)) + (value.length > LONGEST_STRING ? "…" : "")
  );
}
