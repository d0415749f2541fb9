// Flattens an image into the shapes to draw, from back to front.
import type { Shape } from "../../content.ts";
import { contains, intersection, isEmpty, overlaps } from "../../geometry/bounds.ts";
import { PLAIN_VIEW, viewThrough, type View } from "../../geometry/view.ts";
import { wholePixels, type Picture } from "../../image.ts";
import { expectFewParts } from "../../limits.ts";
import { absorb, type Strip } from "./blocks.ts";
import { narrow, type Clip } from "./clip.ts";
import { measure, newMark, type Mark } from "./mark.ts";
import { withPinholeShown } from "./pinhole-cross.ts";

/** The first `length` marks are the scene. Those after them wait to be reused by a later frame. */
export interface DisplayList {
  readonly marks: Mark[];
  length: number;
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
): DisplayList {
  return refill(caller, scene, list, { pixelRatio, end: undefined, ground: undefined });
}

/** A mark for each shape that shows, with none joined. */
export function separateMarks(caller: string, scene: Picture): readonly Mark[] {
  const { marks, length } = refill(caller, scene, createDisplayList(), undefined);
  return marks.slice(0, length);
}

/** Lists what shows inside a scene's box. It never recurses, however deep the scene. */
function refill(
  caller: string,
  scene: Picture,
  list: DisplayList,
  strip: Strip | undefined,
): DisplayList {
  expectFewParts(caller, scene.parts);
  list.length = 0;
  const clip = {
    left: 0,
    top: 0,
    right: wholePixels(scene.width),
    bottom: wholePixels(scene.height),
  };
  const picture = withPinholeShown(scene);
  let waiting: Waiting | undefined = {
    picture,
    x: 0,
    y: 0,
    view: PLAIN_VIEW,
    clip,
    next: undefined,
  };
  while (waiting !== undefined) waiting = listBackmost(list, strip, waiting);
  // Spare marks hold on to their shapes, so a crowded frame's are not kept for ever.
  if (list.marks.length > 2 * list.length) list.marks.length = list.length;
  return list;
}

/** Goes down to a picture's backmost shape and lists it. Gives back all that still waits. */
function listBackmost(
  list: DisplayList,
  strip: Strip | undefined,
  start: Waiting,
): Waiting | undefined {
  let { picture, x, y, view, clip, next } = start;
  while (!isEmpty(clip)) {
    const { content, width, height } = picture;
    const { a, b, c, d } = view.matrix;
    switch (content.kind) {
      case "overlay": {
        if (content.as === "scene") clip = narrow(clip, view.matrix, x, y, width, height);
        const { front, back } = content;
        const backX = x + (a * content.backX + c * content.backY);
        const backY = y + (b * content.backX + d * content.backY);
        x = x + a * content.frontX + c * content.frontY;
        y = y + b * content.frontX + d * content.frontY;
        if (back.parts === 1) {
          // A single shape is listed at once, so that a long row leaves nothing waiting.
          listShape(list, strip, back, backX, backY, view, clip);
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
        else view = viewThrough(view, content.matrix);
        x += a * content.x + c * content.y;
        y += b * content.x + d * content.y;
        picture = content.inner;
        break;
      case "label":
        picture = content.inner;
        break;
      default:
        listShape(list, strip, picture, x, y, view, clip);
        return next;
    }
  }
  return next;
}

/** Adds a picture that is a single shape to a list, unless none of it shows. */
function listShape(
  list: DisplayList,
  strip: Strip | undefined,
  { content, width, height }: Picture,
  x: number,
  y: number,
  view: View,
  clip: Clip,
): void {
  const shape = content as Shape;
  if (shape.kind !== "bitmap" && shape.ink.alpha === 0) return;
  const mark = (list.marks[list.length] ??= newMark(shape));
  mark.shape = shape;
  mark.width = width;
  mark.height = height;
  mark.x = x;
  mark.y = y;
  mark.view = view;
  if (showsIn(clip, mark) && !(strip && absorb(strip, mark))) list.length += 1;
}

/** Measures a mark and gives it the clip, if it needs one. Says whether any of it is left. */
function showsIn(clip: Clip, mark: Mark): boolean {
  measure(mark);
  mark.clip = undefined;
  if (!overlaps(mark, clip) || isEmpty(clip)) return false;
  if (clip.corners === undefined && contains(clip, mark)) return true;
  if (clip.corners === undefined && mark.isBlock) Object.assign(mark, intersection(mark, clip));
  else mark.clip = clip;
  return true;
}
