import { BYTES_PER_PIXEL, type Pixels } from "../../bitmap.ts";
import type { Bitmap } from "../../content.ts";
import { boundsOfBox, boundsOfPoints, intersection, type Bounds } from "../../geometry/bounds.ts";
import {
  apply,
  compose,
  inverse,
  keepsUpright,
  mirrors,
  scaling,
  type Matrix,
} from "../../geometry/matrix.ts";
import { bitmapOrigin } from "../../geometry/shape-bounds.ts";
import { bitmapMatrix } from "../../geometry/view.ts";
import { cornersOf, type Clip } from "./clip.ts";
import type { Placement } from "./placement.ts";

/** How a bitmap is drawn: a part of it goes through this matrix, with its top left at (x, y). */
export interface Sheet {
  readonly matrix: Matrix;
  readonly x: number;
  readonly y: number;
  /** In the bitmap's own pixels. Where it reaches outside them, it is transparent. */
  readonly part: Bounds;
  /** Is each pixel a sharp square? */
  readonly isBlocky: boolean;
}

/** Less than this many pixels is a rounding error. */
const ROUNDING = 1e-6;

/**
 * As in Racket, an enlarged bitmap is smoothed, and fades into a transparent border. It does neither
 * if it is flipped, or `isBare`: drawn before any shape.
 */
export function plainSheet({ width, height, x, y, view }: Placement, isBare: boolean): Sheet {
  const matrix = bitmapMatrix(view);
  const { a, d } = view.stretch;
  const isEnlarged = a > 1 || d > 1;
  // Squares of unequal sizes would spoil a photograph that is stretched to be a backdrop.
  const isBlocky = isEnlarged && (mirrors(matrix) || (isBare && a % 1 === 0 && d % 1 === 0));
  const border = isEnlarged && !isBlocky && !isBare ? 1 : 0;
  const part = {
    left: 0 - border,
    top: 0 - border,
    right: width + border,
    bottom: height + border,
  };
  const [origin, inset] = [bitmapOrigin(view, width, height), apply(matrix, border, border)];
  return { matrix, x: x + origin.x - inset.x, y: y + origin.y - inset.y, part, isBlocky };
}

/**
 * Pixel art draws only the pixels that its clip shows, so that their neighbours cannot bleed in.
 * Unless it is tilted, it starts and ends on whole pixels of the canvas, so that tiles leave no seam.
 */
export function pixelArtSheet(placement: Placement, clip: Clip, pixelRatio: number): Sheet {
  const whole = plainSheet(placement, true);
  const back = inverse(whole.matrix);
  const seen = boundsOfPoints(
    cornersOf(clip).map(({ x, y }) => apply(back, x - whole.x, y - whole.y)),
  );
  const part = intersection(whole.part, {
    left: Math.floor(seen.left + ROUNDING),
    top: Math.floor(seen.top + ROUNDING),
    right: Math.ceil(seen.right - ROUNDING),
    bottom: Math.ceil(seen.bottom - ROUNDING),
  });
  let { matrix } = whole;
  let { x, y } = apply(matrix, part.left, part.top);
  [x, y] = [x + whole.x, y + whole.y];
  if (keepsUpright(matrix)) {
    const exact = boundsOfBox(matrix, part.right - part.left, part.bottom - part.top, x, y);
    const { left, top, right, bottom } = onWholePixels(exact, pixelRatio);
    const across = (right - left) / (exact.right - exact.left);
    const down = (bottom - top) / (exact.bottom - exact.top);
    matrix = compose(scaling(across, down), matrix);
    [x, y] = [x > exact.left ? right : left, y > exact.top ? bottom : top];
  }
  return { matrix, x, y, part, isBlocky: true };
}

/** Moves each edge to the nearest line between pixels of the canvas. */
export function onWholePixels({ left, top, right, bottom }: Bounds, pixelRatio: number): Bounds {
  const round = (edge: number): number => Math.round(edge * pixelRatio + ROUNDING) / pixelRatio;
  return { left: round(left), top: round(top), right: round(right), bottom: round(bottom) };
}

/** The pixels of a part of a bitmap, or of all of it. */
export function bitmapPixels(
  { bytes }: Bitmap,
  width: number,
  height: number,
  { left, top, right, bottom }: Bounds = { left: 0, top: 0, right: width, bottom: height },
): Pixels {
  const data = new Uint8ClampedArray(BYTES_PER_PIXEL * (right - left) * (bottom - top));
  const [first, end] = [
    BYTES_PER_PIXEL * Math.max(left, 0),
    BYTES_PER_PIXEL * Math.min(right, width),
  ];
  for (let row = Math.max(top, 0); row < Math.min(bottom, height); row += 1) {
    const from = BYTES_PER_PIXEL * row * width;
    const to = BYTES_PER_PIXEL * ((row - top) * (right - left) - left);
    for (let at = first; at < end; at += 1) data[to + at] = bytes.charCodeAt(from + at);
  }
  return { width: right - left, height: bottom - top, data };
}
