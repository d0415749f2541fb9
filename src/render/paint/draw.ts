// The canvas interpreter: draws a display list's marks on a 2D context.
import { OPAQUE } from "../color.ts";
import type { Bitmap, Text } from "../content.ts";
import type { Bounds } from "../geometry/bounds.ts";

import type { Matrix } from "../geometry/matrix.ts";
import type { Stroke } from "../ink.ts";
import { canvasOf } from "./bitmap-canvas.ts";
import { sheetOf } from "./bitmap-sheet.ts";
import { contains, cornersOf, type Clip } from "./clip.ts";
import type { DisplayList } from "./display-list.ts";
import { borrowedFont, isBorrowed, piecesOf, tracePiece } from "./glyph-outline.ts";
import type { Mark } from "./mark.ts";
import { trace } from "./outline.ts";
import type { Context } from "./platform.ts";
import { capOf, dashesOf, dashOffsetOf, widthOf } from "../geometry/stroke.ts";

/** A context and what it is set to, because setting a style costs more than comparing it. */
interface Brush {
  readonly context: Context;
  readonly pixelRatio: number;
  fill: string;
  alpha: number;
}

/** Draws a list over what is already on the canvas, and leaves the context as it found it. */
export function drawList(context: Context, list: DisplayList, pixelRatio: number): void {
  const { width, height } = context.canvas;
  const canvas: Bounds = {
    left: 0,
    top: 0,
    right: width / pixelRatio,
    bottom: height / pixelRatio,
  };
  let clip: Clip | undefined;
  let brush = begin(context, pixelRatio, clip);
  for (let index = 0; index < list.length; index += 1) {
    const mark = list.marks[index] as Mark;
    // The canvas's own edge clips for nothing.
    const wanted =
      mark.clip && !mark.clip.corners && contains(mark.clip, canvas) ? undefined : mark.clip;
    if (wanted !== clip) {
      context.restore();
      clip = wanted;
      brush = begin(context, pixelRatio, clip);
    }
    drawMark(brush, mark);
  }
  context.restore();
}

function begin(context: Context, pixelRatio: number, clip: Clip | undefined): Brush {
  context.save();
  context.setTransform(pixelRatio, 0, 0, pixelRatio, 0, 0);
  if (clip !== undefined) {
    context.beginPath();
    for (const { x, y } of cornersOf(clip)) context.lineTo(x, y);
    context.clip();
  }
  return { context, pixelRatio, fill: "", alpha: NaN };
}

function drawMark(brush: Brush, mark: Mark): void {
  const { shape } = mark;
  const alpha = shape.kind === "bitmap" ? OPAQUE : shape.ink.alpha;
  if (alpha !== brush.alpha) brush.context.globalAlpha = (brush.alpha = alpha) / OPAQUE;
  if (shape.kind === "bitmap") drawBitmap(brush, mark, shape);
  else if (shape.ink.stroke) drawStroke(brush.context, mark, shape.ink.rgb, shape.ink.stroke);
  else drawFill(brush, mark, shape.ink.rgb);
}

function drawBitmap(brush: Brush, mark: Mark, bitmap: Bitmap): void {
  const { matrix, x, y, border, isBlocky } = sheetOf(mark);
  if (isBlocky) brush.context.imageSmoothingEnabled = false;
  setMatrix(brush, matrix, x, y);
  brush.context.drawImage(canvasOf(bitmap, mark.width, mark.height, border), 0, 0);
  if (isBlocky) brush.context.imageSmoothingEnabled = true;
  resetMatrix(brush);
}

function drawFill(brush: Brush, mark: Mark, rgb: string): void {
  const { context } = brush;
  const { shape } = mark;
  if (rgb !== brush.fill) context.fillStyle = brush.fill = rgb;
  if (mark.isBlock) {
    context.fillRect(mark.left, mark.top, mark.right - mark.left, mark.bottom - mark.top);
  } else if (shape.kind === "text") {
    drawText(brush, mark, shape);
  } else {
    context.beginPath();
    if (shape.kind !== "ellipse" || !traceCircle(context, mark)) trace(mark, context);
    context.fill();
  }
}

/** A canvas fills its own circles faster than four curves. Says whether the ellipse was a circle. */
function traceCircle(context: Context, { x, y, width, height, view }: Mark): boolean {
  const { a, b, c, d } = view.matrix;
  const across = a * a * width * width + c * c * height * height;
  const down = b * b * width * width + d * d * height * height;
  const lean = a * b * width * width + c * d * height * height;
  if (Math.abs(across - down) + Math.abs(lean) > across * 1e-12) return false;
  const radius = Math.sqrt(across) / 2;
  context.arc(
    x + (a * width + c * height) / 2,
    y + (b * width + d * height) / 2,
    radius,
    0,
    2 * Math.PI,
  );
  return true;
}

function drawStroke(context: Context, mark: Mark, rgb: string, stroke: Stroke): void {
  context.strokeStyle = rgb;
  context.lineWidth = widthOf(stroke, mark.view);
  context.lineCap = capOf(stroke);
  context.lineJoin = stroke.join;
  context.beginPath();
  trace(mark, context);
  const isDashed = stroke.style !== "solid";
  if (isDashed) {
    context.setLineDash(dashesOf(stroke, mark.view));
    context.lineDashOffset = dashOffsetOf(stroke);
  }
  context.stroke();
  if (isDashed) context.setLineDash([]);
}

/** A letter at a time, because a canvas may smooth a long path differently from a short one. */
function drawText(brush: Brush, mark: Mark, text: Text): void {
  const { context } = brush;
  for (const piece of piecesOf(text)) {
    context.beginPath();
    tracePiece(mark, text, piece, context);
    context.fill();
    if (!isBorrowed(piece)) continue;
    setMatrix(brush, mark.view.matrix, mark.x, mark.y);
    context.font = borrowedFont(text);
    context.textAlign = "center";
    // The last argument squeezes it, if need be, into the width that the layout gave it.
    context.fillText(piece.characters, piece.x + piece.width / 2, piece.y, piece.width);
    resetMatrix(brush);
  }
}

function setMatrix(
  { context, pixelRatio: ratio }: Brush,
  { a, b, c, d }: Matrix,
  x: number,
  y: number,
): void {
  context.setTransform(ratio * a, ratio * b, ratio * c, ratio * d, ratio * x, ratio * y);
}

function resetMatrix({ context, pixelRatio }: Brush): void {
  context.setTransform(pixelRatio, 0, 0, pixelRatio, 0, 0);
}
