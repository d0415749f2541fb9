// The canvas interpreter: draws a display list's marks on a 2D context.
import { OPAQUE } from "../../color.ts";
import type { Bitmap } from "../../content.ts";
import { IDENTITY } from "../../geometry/matrix.ts";
import { dashesOf, dashOffsetOf } from "../../geometry/stroke.ts";
import type { Stroke } from "../../ink.ts";
import { canvasOf } from "./bitmap-canvas.ts";
import { sheetOf } from "../list/bitmap-sheet.ts";
import {
  beginBrush,
  useAlpha,
  useFill,
  useMatrix,
  usePen,
  usePlainMatrix,
  type Brush,
} from "./brush.ts";
import { contains } from "../../geometry/bounds.ts";
import type { Clip } from "../list/clip.ts";
import type { DisplayList } from "../list/display-list.ts";
import { drawText } from "./draw-text.ts";
import type { Mark } from "../list/mark.ts";
import { ovalOf, trace } from "../list/outline.ts";
import type { Context } from "./platform.ts";

const FULL_TURN = 2 * Math.PI;

/** Draws a list, from the mark `start` on, over what is on the canvas. It leaves the context as it was. */
export function drawList(context: Context, list: DisplayList, pixelRatio: number, start = 0): void {
  const { width, height } = context.canvas;
  const canvas = { left: 0, top: 0, right: width / pixelRatio, bottom: height / pixelRatio };
  let clip: Clip | undefined;
  let brush = beginBrush(context, pixelRatio, clip);
  for (let index = start; index < list.length; index += 1) {
    const mark = list.marks[index] as Mark;
    // The canvas's own edge clips for nothing.
    const wanted =
      mark.clip && !mark.clip.corners && contains(mark.clip, canvas) ? undefined : mark.clip;
    if (wanted !== clip) {
      context.restore();
      clip = wanted;
      brush = beginBrush(context, pixelRatio, clip);
    }
    drawMark(brush, mark);
  }
  context.restore();
}

function drawMark(brush: Brush, mark: Mark): void {
  const { shape } = mark;
  if (shape.kind === "bitmap") {
    drawBitmap(brush, mark, shape);
    return;
  }
  const { rgb, alpha, stroke } = shape.ink;
  useAlpha(brush, alpha);
  if (stroke) usePen(brush, rgb, stroke, mark.view);
  else useFill(brush, rgb);
  if (shape.kind === "text") {
    drawText(brush, mark, shape);
    return;
  }
  usePlainMatrix(brush);
  if (stroke) drawStroke(brush.context, mark, stroke);
  else drawFill(brush.context, mark);
}

function drawBitmap(brush: Brush, mark: Mark, bitmap: Bitmap): void {
  const { matrix, x, y, border, isBlocky } = sheetOf(mark);
  useAlpha(brush, OPAQUE);
  useMatrix(brush, matrix, x, y);
  if (isBlocky) brush.context.imageSmoothingEnabled = false;
  brush.context.drawImage(canvasOf(bitmap, mark.width, mark.height, border), 0, 0);
  if (isBlocky) brush.context.imageSmoothingEnabled = true;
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
