// Says in words how one image differs from another, for `checkExpect` and `toDrawLike`.
import type { Box } from "../../../math/box.ts";
import { BYTES_PER_PIXEL, type Pixels } from "../../bitmap.ts";
import { NAMED_COLORS } from "../../color-names.ts";
import type { Image } from "../../image.ts";
import { textsOf } from "../../labels.ts";

/** A pixel's red, green, blue and alpha in one number. All pixels that cannot be seen are 0. */
export type Paint = number;

/** The colours that a student most likely wrote, where two names mean the same. */
const LIKELIEST_NAMES = [
  "green",
  "gray",
  "cyan",
  "magenta",
  "red",
  "yellow",
  "orange",
  "pink",
] as const;

/** The pixel at a point, which is transparent outside the picture. */
export function paintAt({ width, height, data }: Pixels, x: number, y: number): Paint {
  if (x < 0 || y < 0 || x >= width || y >= height) return 0;
  const at = BYTES_PER_PIXEL * (y * width + x);
  const byte = (offset: number): number => data[at + offset] ?? 0;
  return byte(3) === 0 ? 0 : ((byte(0) << 24) | (byte(1) << 16) | (byte(2) << 8) | byte(3)) >>> 0;
}

/** A sentence about the first text that only one of two images has, if there is one. */
export function describeTexts(actual: Image, expected: Image): readonly string[] {
  const [ours, theirs] = [textsOf(actual), textsOf(expected)];
  const lacking = (texts: readonly string[], others: readonly string[]): string => {
    const known = new Set(others);
    const text = texts.find((one) => !known.has(one));
    return text === undefined ? "nothing" : JSON.stringify(text);
  };
  const [found, wanted] = [lacking(ours, theirs), lacking(theirs, ours)];
  return found === wanted ? [] : [`Text: it says ${found} where ${wanted} was expected.`];
}

/** What differs between two pictures, a sentence each for size, place and colour. */
export function describeMismatch(actual: Pixels, expected: Pixels): readonly string[] {
  if (actual.width !== expected.width || actual.height !== expected.height) {
    return [`Size: it is ${sizeOf(actual)}, but ${sizeOf(expected)} was expected.`];
  }
  const swaps = new Map<string, number>();
  const differing = boxWhere({ left: 0, top: 0, ...actual }, (x, y) => {
    const [ours, theirs] = [paintAt(actual, x, y), paintAt(expected, x, y)];
    if (ours !== theirs) countIn(swaps, `${ours} ${theirs}`);
    return ours !== theirs;
  });
  if (differing === undefined) return [];
  const [ours = 0, theirs = 0] = (commonest(swaps) ?? "").split(" ").map(Number);
  const total = [...swaps.values()].reduce((sum, times) => sum + times, 0);
  const count = total === 1 ? "1 pixel differs" : `${total} pixels differ`;
  const place = `Place: ${count}, within ${showBox(differing)}.`;
  const color = `Color: most often it is ${nameOf(ours)} where ${nameOf(theirs)} was expected.`;
  return [place, describeMove(actual, expected, differing) ?? color];
}

/** Says how far something has moved, if that is the whole of the difference. */
function describeMove(actual: Pixels, expected: Pixels, differing: Box): string | undefined {
  const ground = groundAround(expected, differing);
  const [found, wanted] = [actual, expected].map((pixels) =>
    boxWhere(differing, (x, y) => paintAt(pixels, x, y) !== ground),
  );
  if (found === undefined || wanted === undefined) return undefined;
  const [dx, dy] = [found.left - wanted.left, found.top - wanted.top];
  const isUnlike = (x: number, y: number): boolean =>
    !isClose(paintAt(actual, x + dx, y + dy), paintAt(expected, x, y));
  if (dx === 0 && dy === 0) return undefined;
  const both = {
    ...wanted,
    width: Math.max(found.width, wanted.width),
    height: Math.max(found.height, wanted.height),
  };
  if (boxWhere(both, isUnlike) !== undefined) return undefined;
  const ways = [tooFar(dx, "left", "right"), tooFar(dy, "up", "down")].filter((way) => way !== "");
  return `What is drawn there is ${ways.join(" and ")}.`;
}

function tooFar(offset: number, backwards: string, forwards: string): string {
  if (offset === 0) return "";
  const distance = Math.abs(offset) === 1 ? "1 pixel" : `${Math.abs(offset)} pixels`;
  return `${distance} too far ${offset < 0 ? backwards : forwards}`;
}

/** A shape's soft edge comes out a little differently in another place. */
const SOFTNESS = 24;

function isClose(one: Paint, other: Paint): boolean {
  const apart = (shift: number): number =>
    Math.abs(((one >>> shift) & 0xff) - ((other >>> shift) & 0xff));
  return [24, 16, 8, 0].every((shift) => apart(shift) <= SOFTNESS);
}

/** The commonest colour in the ring of pixels around a box. */
function groundAround(pixels: Pixels, { left, top, width, height }: Box): Paint {
  const paints = new Map<Paint, number>();
  const add = (x: number, y: number): void => {
    if (x >= 0 && y >= 0 && x < pixels.width && y < pixels.height)
      countIn(paints, paintAt(pixels, x, y));
  };
  for (let x = left; x < left + width; x++) for (const y of [top - 1, top + height]) add(x, y);
  for (let y = top; y < top + height; y++) for (const x of [left - 1, left + width]) add(x, y);
  return commonest(paints) ?? 0;
}

/** The smallest box around the points of an area that pass a test. */
function boxWhere(area: Box, test: (x: number, y: number) => boolean): Box | undefined {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (let y = area.top; y < area.top + area.height; y++) {
    for (let x = area.left; x < area.left + area.width; x++) {
      if (!test(x, y)) continue;
      [left, right] = [Math.min(left, x), Math.max(right, x)];
      [top, bottom] = [Math.min(top, y), y];
    }
  }
  return left > right
    ? undefined
    : { left, top, width: right - left + 1, height: bottom - top + 1 };
}

function nameOf(paint: Paint): string {
  if (paint === 0) return "transparent";
  const bytes = [24, 16, 8, 0].map((shift) => (paint >>> shift) & 0xff);
  if (bytes[3] !== 0xff) return `color(${bytes.join(", ")})`;
  const hex = `#${(paint >>> 8).toString(16).padStart(6, "0")}`;
  const names = Object.keys(NAMED_COLORS) as (keyof typeof NAMED_COLORS)[];
  const name = [...LIKELIEST_NAMES, ...names].find((known) => NAMED_COLORS[known] === hex);
  return name ?? `color(${bytes.slice(0, 3).join(", ")})`;
}

function sizeOf({ width, height }: { readonly width: number; readonly height: number }): string {
  return `${width} × ${height}`;
}

function showBox(box: Box): string {
  return `the ${sizeOf(box)} box whose top left is (${box.left}, ${box.top})`;
}

function commonest<T>(counts: ReadonlyMap<T, number>): T | undefined {
  return [...counts].sort(([, one], [, other]) => other - one)[0]?.[0];
}

function countIn<T>(counts: Map<T, number>, item: T): void {
  counts.set(item, (counts.get(item) ?? 0) + 1);
}
