// Flattens an image into the shapes to draw, from back to front.
import type { Shape } from "../../content.ts";
import { contains, intersection, isEmpty, overlaps } from "../../geometry/bounds.ts";
import { PLAIN_VIEW, viewThrough, type View } from "../../geometry/view.ts";
import { wholePixels, type Picture } from "../../image.ts";
import { expectFewParts } from "../../limits.ts";
import { NOTHING } from "../../shapes/basic.ts";
import { onWholePixels, pixelArtSheet, plainSheet } from "./bitmap-sheet.ts";
import { absorb, type Strip } from "./blocks.ts";
import { narrow, type Clip } from "./clip.ts";
import { measure, newMark, type Mark, type Stamp } from "./mark.ts";
import { withPinholeShown } from "./pinhole-cross.ts";

/** The first `length` marks are the scene. Those after them wait to be reused by a later frame. */
export interface DisplayList {
  readonly marks: Mark[];
  length: number;
}

/** A stamp, and the pixel of the canvas at which it goes. */
interface Copy {
  readonly stamp: Stamp;
  readonly x: number;
  readonly y: number;
}

/** Offers a copy in place of a picture's shapes, or knows that none of them would show. */
export type Stamper = (
  picture: Picture,
  x: number,
  y: number,
  view: View,
  clip: Clip,
) => Copy | "unseen" | undefined;

/** A list while it is being filled. */
interface Listing {
  readonly list: DisplayList;
  readonly pixelRatio: number;
  /** Without one, no blocks are joined. */
  readonly strip: Strip | undefined;
  readonly stamper: Stamper | undefined;
  /** Have there been only bitmaps so far? */
  isBare: boolean;
}

/** A front picture that waits until all behind it has been listed. */
interface Waiting {
  readonly picture: Picture;
  readonly x: number;
  readonly y: number;
  readonly view: View;
  readonly clip: Clip;
  readonly next: Waiting | undefined;
}

/** Beyond any canvas, and yet small enough for a turned clip to be cut from it exactly. */
const FAR = 1e5;

export function createDisplayList(): DisplayList {
  return { marks: [], length: 0 };
}

/**
 * Refills a list for a painter, with touching rectangles of one colour joined, so that they take one
 * fill and show no seam. A list for one `pixelRatio` alone can be shorter still.
 */
export function flatten(
  caller: string,
  scene: Picture,
  list = createDisplayList(),
  pixelRatio?: number,
  stamperFor?: (scene: Picture) => Stamper | undefined,
): DisplayList {
  const whole = wholeOf(caller, scene);
  return refill(list, whole, newStrip(pixelRatio), stamperFor?.(scene));
}

/** A mark for each shape that shows, with none joined. */
export function separateMarks(caller: string, scene: Picture): readonly Mark[] {
  const { marks, length } = refill(createDisplayList(), wholeOf(caller, scene));
  return marks.slice(0, length);
}

/** The list for a part of a scene, with all that spills out of its box. */
export function listPart(picture: Picture, x: number, y: number, view: View): DisplayList {
  const clip = { left: -FAR, top: -FAR, right: FAR, bottom: FAR };
  return refill(createDisplayList(), { picture, x, y, view, clip, next: undefined }, newStrip());
}

function newStrip(pixelRatio?: number): Strip {
  return { pixelRatio, end: undefined, ground: undefined };
}

/** What shows inside a scene's box. */
function wholeOf(caller: string, scene: Picture): Waiting {
  expectFewParts(caller, scene.parts);
  const [right, bottom] = [wholePixels(scene.width), wholePixels(scene.height)];
  const clip = { left: 0, top: 0, right, bottom };
  return { picture: withPinholeShown(scene), x: 0, y: 0, view: PLAIN_VIEW, clip, next: undefined };
}

/** It never recurses, however deep the scene. */
function refill(list: DisplayList, start: Waiting, strip?: Strip, stamper?: Stamper): DisplayList {
  const listing = { list, pixelRatio: strip?.pixelRatio ?? 1, strip, stamper, isBare: true };
  list.length = 0;
  let waiting = isEmpty(start.clip) ? undefined : start;
  while (waiting !== undefined) waiting = listBackmost(listing, waiting);
  // Spare marks hold on to their shapes, so a crowded frame's are not kept for ever.
  if (list.marks.length > 2 * list.length) list.marks.length = list.length;
  return list;
}

/** Goes down to a picture's backmost shape and lists it. Gives back all that still waits. */
function listBackmost(listing: Listing, start: Waiting): Waiting | undefined {
  let { picture, x, y, view, clip, next } = start;
  for (;;) {
    if (listing.stamper && listCopy(listing, listing.stamper(picture, x, y, view, clip), clip))
      return next;
    const { content, width, height } = picture;
    const { a, b, c, d } = view.matrix;
    switch (content.kind) {
      case "overlay": {
        if (content.as === "scene") {
          clip = narrow(clip, view.matrix, x, y, width, height);
          if (isEmpty(clip)) return next;
        }
        const { front, back } = content;
        const backX = x + (a * content.backX + c * content.backY);
        const backY = y + (b * content.backX + d * content.backY);
        x = x + a * content.frontX + c * content.frontY;
        y = y + b * content.frontX + d * content.frontY;
        if (back.parts === 1 && back.words === 0) {
          // A single shape is listed at once, so that a long row leaves nothing waiting.
          listShape(listing, back, backX, backY, view, clip);
          picture = front;
        } else {
          next = { picture: front, x, y, view, clip, next };
          picture = back;
          x = backX;
          y = backY;
        }
        break;
      }
      case "crop":
      case "transform":
        if (content.kind === "crop") clip = narrow(clip, view.matrix, x, y, width, height);
        else if (content.isPixelArt) view = { ...view, isPixelArt: true };
        else view = viewThrough(view, content.matrix);
        if (isEmpty(clip)) return next;
        x += a * content.x + c * content.y;
        y += b * content.x + d * content.y;
        picture = content.inner;
        break;
      case "label":
        picture = content.inner;
        break;
      default:
        listShape(listing, picture, x, y, view, clip);
        return next;
    }
  }
}

/** Adds a picture that is a single shape to a list, unless none of it shows. */
function listShape(
  listing: Listing,
  { content, width, height }: Picture,
  x: number,
  y: number,
  view: View,
  clip: Clip,
): void {
  const shape = content as Shape;
  const ink = shape.kind === "bitmap" ? undefined : shape.ink;
  if (ink !== undefined) {
    if (ink.alpha > 0 || width * height > 0) listing.isBare = false; // not for the empty image
    if (ink.alpha === 0) return;
  }
  const mark = nextMark(listing.list, shape);
  if (shape.kind === "rectangle" && !ink?.stroke && view === PLAIN_VIEW) {
    // The commonest mark by far. Its edges say all, so it needs no placement.
    mark.isBlock = true;
    mark.left = x;
    mark.top = y;
    mark.right = x + width;
    mark.bottom = y + height;
    add(listing, mark, clip);
    return;
  }
  mark.width = width;
  mark.height = height;
  mark.x = x;
  mark.y = y;
  mark.view = view;
  if (shape.kind === "bitmap" && view.isPixelArt) {
    mark.sheet = pixelArtSheet(mark, clip, listing.pixelRatio);
    if (clip.corners === undefined) clip = onWholePixels(clip, listing.pixelRatio);
    if (isEmpty(mark.sheet.part) || isEmpty(clip)) return;
  } else if (shape.kind === "bitmap") {
    mark.sheet = plainSheet(mark, listing.isBare);
  }
  measure(mark);
  add(listing, mark, clip);
}

/** Takes up what a stamper has offered. Says whether that leaves nothing of the picture to list. */
function listCopy(listing: Listing, copy: ReturnType<Stamper>, clip: Clip): boolean {
  if (copy === undefined) return false;
  listing.isBare = false;
  if (copy === "unseen") return true;
  const { stamp, x, y } = copy;
  const { list, pixelRatio } = listing;
  const mark = nextMark(list, NOTHING.content as Shape);
  mark.stamp = stamp;
  mark.isBlock = false;
  mark.x = x;
  mark.y = y;
  mark.left = x / pixelRatio;
  mark.top = y / pixelRatio;
  mark.right = (x + stamp.width) / pixelRatio;
  mark.bottom = (y + stamp.height) / pixelRatio;
  add(listing, mark, clip);
  return true;
}

/** The spare mark at the end of a list, ready to be filled in. */
function nextMark(list: DisplayList, shape: Shape): Mark {
  const mark = (list.marks[list.length] ??= newMark(shape));
  mark.shape = shape;
  mark.clip = mark.sheet = mark.stamp = undefined;
  return mark;
}

/** Gives that mark the clip, which is not empty, if it needs one, and keeps it if any of it is left. */
function add({ list, strip }: Listing, mark: Mark, clip: Clip): void {
  if (!overlaps(mark, clip)) return;
  if (clip.corners !== undefined || !contains(clip, mark)) {
    if (clip.corners === undefined && mark.isBlock) Object.assign(mark, intersection(mark, clip));
    else mark.clip = clip;
  }
  if (!(strip && absorb(strip, mark))) list.length += 1;
}
