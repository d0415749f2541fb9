// Flattens an image into the shapes to draw, from back to front.
import type { Shape } from "../content.ts";
import { intersection, type Bounds } from "../geometry/bounds.ts";
import { keepsUpright } from "../geometry/matrix.ts";
import { PLAIN_VIEW, viewThrough, type View } from "../geometry/view.ts";
import { wholePixels, type Picture } from "../image.ts";
import { expectFewParts } from "../limits.ts";
import { contains, isEmpty, narrow, overlaps, type Clip } from "./clip.ts";
import { paintedBounds, type Mark } from "./mark.ts";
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

/** Refills a list with what shows inside a scene's box. It never recurses, however deep the scene. */
export function flatten(caller: string, scene: Picture, list = createDisplayList()): DisplayList {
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
  while (waiting !== undefined) waiting = listBackmost(list, waiting);
  return list;
}

/** Goes down to a picture's backmost shape and lists it. Gives back all that still waits. */
function listBackmost(list: DisplayList, start: Waiting): Waiting | undefined {
  let { picture, x, y, view, clip, next } = start;
  while (!isEmpty(clip)) {
    const { content, width, height } = picture;
    const { a, b, c, d } = view.matrix;
    switch (content.kind) {
      case "overlay": {
        if (content.as === "scene") clip = narrow(clip, view.matrix, x, y, width, height);
        const frontX = x + a * content.frontX + c * content.frontY;
        const frontY = y + b * content.frontX + d * content.frontY;
        next = { picture: content.front, x: frontX, y: frontY, view, clip, next };
        x += a * content.backX + c * content.backY;
        y += b * content.backX + d * content.backY;
        picture = content.back;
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
        if (content.kind === "bitmap" || content.ink.alpha > 0) {
          add(list, nextMark(list, content, width, height, x, y, view), clip);
        }
        return next;
    }
  }
  return next;
}

/** The first unused mark, set to this shape. It is not yet part of the scene. */
function nextMark(
  list: DisplayList,
  shape: Shape,
  width: number,
  height: number,
  x: number,
  y: number,
  view: View,
): Mark {
  const mark = (list.marks[list.length] ??= {
    shape,
    width,
    height,
    x,
    y,
    view,
    left: x,
    top: y,
    right: x,
    bottom: y,
    clip: undefined,
    isBlock: false,
  });
  mark.shape = shape;
  mark.width = width;
  mark.height = height;
  mark.x = x;
  mark.y = y;
  mark.view = view;
  return mark;
}

function add(list: DisplayList, mark: Mark, clip: Clip): void {
  const { shape, view } = mark;
  const isBox = clip.corners === undefined;
  const whole = paintedBounds(mark);
  if (!overlaps(whole, clip)) return;
  mark.isBlock = shape.kind === "rectangle" && !shape.ink.stroke && keepsUpright(view.matrix);
  mark.clip = isBox && (mark.isBlock || contains(clip, whole)) ? undefined : clip;
  setEdges(mark, mark.isBlock && isBox ? intersection(whole, clip) : whole);
  const last = list.length > 0 ? list.marks[list.length - 1] : undefined;
  if (last === undefined || !absorb(last, mark)) list.length += 1;
}

/** Grows a block over a neighbour of the same colour, so that a row of cells is one fill. */
function absorb(last: Mark, mark: Mark): boolean {
  if (!last.isBlock || !mark.isBlock || last.clip !== mark.clip) return false;
  if (last.shape.kind !== "rectangle" || mark.shape.kind !== "rectangle") return false;
  if (last.shape.ink.rgb !== mark.shape.ink.rgb || last.shape.ink.alpha !== mark.shape.ink.alpha)
    return false;
  const inRow = last.top === mark.top && last.bottom === mark.bottom;
  const inColumn = last.left === mark.left && last.right === mark.right;
  if (inRow && last.left === mark.right) last.left = mark.left;
  else if (inRow && last.right === mark.left) last.right = mark.right;
  else if (inColumn && last.top === mark.bottom) last.top = mark.top;
  else if (inColumn && last.bottom === mark.top) last.bottom = mark.bottom;
  else return false;
  return true;
}

function setEdges(mark: Mark, { left, top, right, bottom }: Bounds): void {
  mark.left = left;
  mark.top = top;
  mark.right = right;
  mark.bottom = bottom;
}
