// The canvas interpreter: draws a display list's marks on a 2D context.
import { posn } from "../../../math/posn.ts";
import { OPAQUE } from "../../color.ts";
import { apply, IDENTITY, keepsUpright } from "../../geometry/matrix.ts";
import { dashesOf, dashOffsetOf, widthOf } from "../../geometry/stroke.ts";
import type { Stroke } from "../../ink.ts";
import {
  beginBrush,
  useAlpha,
  useFill,
  usePen,
  usePixels,
  usePlainMatrix,
  type Brush,
} from "./brush.ts";
import { contains } from "../../geometry/bounds.ts";
import type { Clip } from "../list/clip.ts";
import type { DisplayList } from "../list/display-list.ts";
import { drawBitmap } from "./draw-bitmap.ts";
import { drawText } from "./draw-text.ts";
import type { Mark } from "../list/mark.ts";
import { ovalOf, trace } from "../list/outline.ts";
import type { Context } from "./platform.ts";

const FULL_TURN = 2 * Math.PI;

const ROUNDING = 1e-6;

/** The least that a canvas can tell from 1. */
const OVER_ONE = 1 + 2 ** -23;

/** Draws a list, from the mark `start` on, over what is on the canvas. It leaves the context as it was. */
export function drawList(
  context: Context,
  list: DisplayList,
  pixelRatio: number,
  start = 0,
  origin = posn(0, 0),
): void {
  const { width, height } = context.canvas;
  const canvas = {
    left: -origin.x / pixelRatio,
    top: -origin.y / pixelRatio,
    right: (width - origin.x) / pixelRatio,
    bottom: (height - origin.y) / pixelRatio,
  };
  let clip: Clip | undefined;
  let brush = beginBrush(context, pixelRatio, origin, clip);
  for (let index = start; index < list.length; index += 1) {
    const mark = list.marks[index] as Mark;
    // The canvas's own edge clips for nothing.
    const wanted =
      mark.clip && !mark.clip.corners && contains(mark.clip, canvas) ? undefined : mark.clip;
    if (wanted !== clip) {
      context.restore();
      clip = wanted;
      brush = beginBrush(context, pixelRatio, origin, clip);
    }
    drawMark(brush, mark);
  }
  context.restore();
}

function drawMark(brush: Brush, mark: Mark): void {
  const { shape, stamp } = mark;
  if (stamp !== undefined) {
    useAlpha(brush, OPAQUE);
    usePixels(brush);
    brush.context.drawImage(stamp.pixels, mark.x, mark.y);
    return;
  }
  if (shape.kind === "bitmap") {
    drawBitmap(brush, mark, shape);
    return;
  }
  const { rgb, alpha, stroke } = shape.ink;
  useAlpha(brush, alpha);
  if (stroke) usePen(brush, rgb, stroke, penWidthOf(mark, stroke));
  else useFill(brush, rgb);
  if (shape.kind === "text") {
    drawText(brush, mark, shape);
    return;
  }
  usePlainMatrix(brush);
  if (stroke) drawStroke(brush.context, mark, stroke);
  else drawFill(brush.context, mark);
}

/**
 * A canvas draws a line of exactly one pixel by a quick rule that leaves out its joins. That shows
 * only at a square corner, so a shape that has one gets a pen that is a hair wider.
 */
function penWidthOf({ shape, view }: Mark, stroke: Stroke): number {
  const width = widthOf(stroke, view);
  if (width !== 1 || shape.kind === "ellipse" || shape.kind === "line") return width;
  if (shape.kind !== "polygon") return keepsUpright(view.matrix) ? OVER_ONE : width;
  const areUpright = shape.corners.map((to, index, corners) => {
    const from = corners.at(index - 1) ?? to;
    const { x, y } = apply(view.matrix, to.x - from.x, to.y - from.y);
    return Math.abs(x * y) < ROUNDING;
  });
  return areUpright.some((is, index) => is && areUpright.at(index - 1)) ? OVER_ONE : width;
}

function drawFill(context: Context, mark: Mark): void {
  if (mark.isBlock) {
    context.fillRect(mark.left, mark.top, mark.right - mark.left, mark.bottom - mark.top);
    return;
  }
  context.beginPath();
  if (!traceCircle(context, mark)) trace(mark, context);
  context.fill();
}

function drawStroke(context: Context, mark: Mark, stroke: Stroke): void {
  const isDashed = stroke.style !== "solid";
  context.beginPath();
  if (isDashed || !traceCircle(context, mark)) trace(mark, context);
  if (isDashed) {
    context.setLineDash(dashesOf(stroke, mark.view));
    context.lineDashOffset = dashOffsetOf(stroke);
  }
  context.stroke();
  if (isDashed) context.setLineDash([]);
}

/** A canvas draws its own circles faster than four curves. Says whether the mark was one. */
function traceCircle(context: Context, mark: Mark): boolean {
  const { shape, x, y, width, height, view } = mark;
  if (shape.kind !== "ellipse" || width === 0) return false;
  if (width === height && view.matrix === IDENTITY && !shape.ink.stroke?.snaps) {
    return addCircle(context, x + width / 2, y + width / 2, width / 2);
  }
  const { center, first, second } = ovalOf(mark);
  const isRound = first.y === 0 && Math.abs(first.x - second.y) < first.x * 1e-12;
  return isRound && addCircle(context, center.x, center.y, first.x);
}

function addCircle(context: Context, x: number, y: number, radius: number): true {
  context.arc(x, y, radius, 0, FULL_TURN);
  context.closePath();
  return true;
}
