// Boards and tile maps are thousands of small rectangles. Joined up, they take far fewer fills.
import { OPAQUE, type Tint } from "../../color.ts";
import type { Rectangle } from "../../content.ts";
import type { Mark } from "./mark.ts";

/** The unbroken line of blocks, if any, with which a display list ends. */
export interface Strip {
  /** Of the canvas that the list is for, if that is known. */
  readonly pixelRatio: number | undefined;
  /** The block that reaches the end of the line. */
  end: Mark | undefined;
  /** The line's first block, so long as it could grow behind all the others without showing. */
  ground: Mark | undefined;
}

/** Tries to grow a block that is already listed over this mark, and says whether one has. */
export function absorb(strip: Strip, mark: Mark): boolean {
  const { end, ground, pixelRatio } = strip;
  if (!mark.isBlock || mark.clip !== undefined) {
    strip.end = strip.ground = undefined;
    return false;
  }
  const isNext = end !== undefined && follows(end, mark, ground ?? end);
  if (isNext && sameInk(end, mark)) {
    grow(end, mark);
    if (!hidesAll(end, pixelRatio)) strip.ground = undefined;
    return true;
  }
  const isSolid = hidesAll(mark, pixelRatio);
  if (isNext && isSolid && ground !== undefined && sameInk(ground, mark)) {
    grow(ground, mark);
    strip.end = ground;
    return true;
  }
  strip.end = mark;
  strip.ground = isSolid ? (isNext ? (ground ?? mark) : mark) : undefined;
  return false;
}

/** Does a block share a whole side with the end of a line, and lead on away from its start? */
function follows(end: Mark, mark: Mark, start: Mark): boolean {
  if (sameRow(end, mark) && sameRow(start, mark)) {
    return (
      (mark.right === end.left && end.left <= start.left) ||
      (mark.left === end.right && end.right >= start.right)
    );
  }
  return (
    sameColumn(end, mark) &&
    sameColumn(start, mark) &&
    ((mark.bottom === end.top && end.top <= start.top) ||
      (mark.top === end.bottom && end.bottom >= start.bottom))
  );
}

function sameRow(one: Mark, other: Mark): boolean {
  return one.top === other.top && one.bottom === other.bottom;
}

function sameColumn(one: Mark, other: Mark): boolean {
  return one.left === other.left && one.right === other.right;
}

/** What a block is filled with. */
export function inkOf(block: Mark): Tint {
  return (block.shape as Rectangle).ink;
}

function sameInk(one: Mark, other: Mark): boolean {
  const a = inkOf(one);
  const b = inkOf(other);
  return a === b || (a.alpha === b.alpha && a.rgb === b.rgb);
}

/** Is a block opaque, right up to its edges? One that ends within a pixel lets colour through there. */
function hidesAll(block: Mark, ratio: number | undefined): boolean {
  if (ratio === undefined || inkOf(block).alpha !== OPAQUE) return false;
  const { left, top, right, bottom } = block;
  return (
    Number.isInteger(left * ratio) &&
    Number.isInteger(top * ratio) &&
    Number.isInteger(right * ratio) &&
    Number.isInteger(bottom * ratio)
  );
}

function grow(block: Mark, { left, top, right, bottom }: Mark): void {
  if (left < block.left) block.left = left;
  if (top < block.top) block.top = top;
  if (right > block.right) block.right = right;
  if (bottom > block.bottom) block.bottom = bottom;
}
