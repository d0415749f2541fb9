// Plans how to bring a canvas up to date by repainting only a few patches of it.
//
// A canvas smooths a shape's edge a little differently when a clip cuts it, which would leave seams.
// So nothing is clipped to a patch: blocks are trimmed to it, and it grows to hold any other mark whole.
import {
  contains,
  isEmpty,
  overlaps,
  intersection,
  union,
  type Bounds,
} from "../../geometry/bounds.ts";
import type { Mark } from "../list/mark.ts";

/** A canvas's size in its own pixels, and how many of those there are to a unit of the scene. */
export interface Surface {
  readonly width: number;
  readonly height: number;
  readonly pixelRatio: number;
}

export interface Repair {
  /** In whole pixels of the canvas. No two overlap. */
  readonly patches: readonly Bounds[];
  /** What to draw once they are wiped. None of these paints outside them. */
  readonly marks: Mark[];
}

// Past any of these, painting everything is about as quick.
const MOST_CHANGES = 512;
const MOST_PATCHES = 32;
const MOST_SHARE = 0.4;
const MOST_PASSES = 5;

/** How many pixels past its edges the smoothing of a shape may reach. */
const BLUR = 1;

/** The repair for these changes to a scene that now has `marks`, unless it is not worth making. */
export function planRepair(
  changes: Iterable<Mark>,
  marks: () => readonly Mark[],
  surface: Surface,
): Repair | undefined {
  const patches: Bounds[] = [];
  let count = 0;
  for (const mark of changes) {
    cover(patches, footprintOf(mark, surface));
    count += 1;
    if (count > MOST_CHANGES || isTooMuch(patches, surface)) return undefined;
  }
  if (patches.length === 0) return { patches, marks: [] };
  const all = marks();
  for (let pass = 0; pass < MOST_PASSES; pass += 1) {
    const inside = marksInside(patches, all, surface);
    if (inside !== undefined) return { patches, marks: inside };
    if (isTooMuch(patches, surface)) break;
  }
  return undefined;
}

/** What shows in the patches; or, if they cut through a mark, nothing, having grown them around it. */
function marksInside(
  patches: Bounds[],
  marks: readonly Mark[],
  surface: Surface,
): Mark[] | undefined {
  const inside: Mark[] = [];
  let haveGrown = false;
  // Most marks are nowhere near, and this is the quickest way to tell. Growth brings another pass.
  const near = inScene(patches.reduce(union), surface, BLUR + 1);
  for (const mark of marks) {
    if (!overlaps(near, mark)) continue;
    const footprint = footprintOf(mark, surface);
    for (const patch of patches) {
      if (!overlaps(patch, footprint)) continue;
      const needed = canTrim(mark) ? leastPart(footprint, patch) : footprint;
      if (!contains(patch, needed)) {
        cover(patches, needed);
        haveGrown = true;
        break;
      }
      inside.push(contains(patch, footprint) ? mark : trimmed(mark, patch, surface));
    }
  }
  return haveGrown ? undefined : inside;
}

/** Adds an area to the patches, as one with all that it overlaps. */
function cover(patches: Bounds[], area: Bounds): void {
  if (isEmpty(area)) return;
  const index = patches.findIndex((patch) => overlaps(patch, area));
  if (index === -1) patches.push(area);
  else cover(patches, patches.splice(index, 1).reduce(union, area));
}

function isTooMuch(patches: readonly Bounds[], { width, height }: Surface): boolean {
  const area = patches.reduce((sum, p) => sum + (p.right - p.left) * (p.bottom - p.top), 0);
  return patches.length > MOST_PATCHES || area > MOST_SHARE * width * height;
}

/** The pixels of the canvas that a mark may touch. */
function footprintOf(mark: Mark, { width, height, pixelRatio }: Surface): Bounds {
  const { left, top, right, bottom } = mark.clip ? intersection(mark, mark.clip) : mark;
  const blur = canTrim(mark) ? 0 : BLUR;
  return {
    left: Math.max(Math.floor(left * pixelRatio) - blur, 0),
    top: Math.max(Math.floor(top * pixelRatio) - blur, 0),
    right: Math.min(Math.ceil(right * pixelRatio) + blur, width),
    bottom: Math.min(Math.ceil(bottom * pixelRatio) + blur, height),
  };
}

function canTrim(mark: Mark): boolean {
  return mark.isBlock && mark.clip === undefined;
}

/** A block one pixel thin is shaded by another rule, so trimming has to leave two. */
function leastPart(block: Bounds, patch: Bounds): Bounds {
  return intersection(block, {
    left: Math.min(patch.left, block.right - 2),
    top: Math.min(patch.top, block.bottom - 2),
    right: Math.max(patch.right, block.left + 2),
    bottom: Math.max(patch.bottom, block.top + 2),
  });
}

function trimmed(block: Mark, patch: Bounds, surface: Surface): Mark {
  const { left, top, right, bottom } = intersection(block, inScene(patch, surface, 0));
  return { ...block, left, top, right, bottom };
}

/** An area of the canvas, with a margin of pixels around it, in the scene's coordinates. */
function inScene(area: Bounds, { pixelRatio }: Surface, margin: number): Bounds {
  return {
    left: (area.left - margin) / pixelRatio,
    top: (area.top - margin) / pixelRatio,
    right: (area.right + margin) / pixelRatio,
    bottom: (area.bottom + margin) / pixelRatio,
  };
}
