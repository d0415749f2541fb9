import type { Posn } from "../../../math/posn.ts";
import { OPAQUE } from "../../color.ts";
import { IDENTITY, type Matrix } from "../../geometry/matrix.ts";
import { capOf } from "../../geometry/stroke.ts";
import type { Stroke } from "../../ink.ts";
import { cornersOf, type Clip } from "../list/clip.ts";
import type { Context } from "./platform.ts";

/** A context and what it is set to, because setting a style costs more than comparing it. */
export interface Brush {
  readonly context: Context;
  readonly pixelRatio: number;
  /** Where the top left of the scene is, in pixels of the canvas. */
  readonly origin: Posn;
  /** Is it drawing in the scene's own coordinates? */
  isPlain: boolean;
  alpha: number;
  fill: string;
  line: string;
  lineWidth: number;
  cap: string;
  join: string;
}

/** Saves the context, and readies it to draw inside a clip. `context.restore()` ends the brush. */
export function beginBrush(
  context: Context,
  pixelRatio: number,
  origin: Posn,
  clip: Clip | undefined,
): Brush {
  context.save();
  const brush = {
    context,
    pixelRatio,
    origin,
    isPlain: false,
    alpha: NaN,
    fill: "",
    line: "",
    lineWidth: NaN,
    cap: "",
    join: "",
  };
  if (clip === undefined) return brush;
  usePlainMatrix(brush);
  context.beginPath();
  for (const { x, y } of cornersOf(clip)) context.lineTo(x, y);
  context.clip();
  return brush;
}

export function useAlpha(brush: Brush, alpha: number): void {
  if (alpha !== brush.alpha) brush.context.globalAlpha = (brush.alpha = alpha) / OPAQUE;
}

export function useFill(brush: Brush, rgb: string): void {
  if (rgb !== brush.fill) brush.context.fillStyle = brush.fill = rgb;
}

export function usePen(brush: Brush, rgb: string, stroke: Stroke, width: number): void {
  const { context } = brush;
  const cap = capOf(stroke);
  if (rgb !== brush.line) context.strokeStyle = brush.line = rgb;
  if (width !== brush.lineWidth) context.lineWidth = brush.lineWidth = width;
  if (cap !== brush.cap) context.lineCap = brush.cap = cap;
  if (stroke.join !== brush.join) context.lineJoin = brush.join = stroke.join;
}

/** Draws through a matrix from now on, with its origin at (x, y) in the scene. */
export function useMatrix(brush: Brush, { a, b, c, d }: Matrix, x: number, y: number): void {
  const { context, pixelRatio: ratio, origin } = brush;
  context.setTransform(
    ratio * a,
    ratio * b,
    ratio * c,
    ratio * d,
    origin.x + ratio * x,
    origin.y + ratio * y,
  );
  brush.isPlain = false;
}

/** Draws in the canvas's own pixels from now on. The origin has to be its top left. */
export function usePixels(brush: Brush): void {
  const isAlsoPlain = brush.pixelRatio === 1;
  if (!(isAlsoPlain && brush.isPlain)) brush.context.resetTransform();
  brush.isPlain = isAlsoPlain;
}

export function usePlainMatrix(brush: Brush): void {
  if (!brush.isPlain) useMatrix(brush, IDENTITY, 0, 0);
  brush.isPlain = true;
}
