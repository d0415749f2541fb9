import { BYTES_PER_PIXEL, type Pixels } from "../../bitmap.ts";
import type { Bitmap } from "../../content.ts";
import { apply, mirrors, type Matrix } from "../../geometry/matrix.ts";
import { bitmapOrigin } from "../../geometry/shape-bounds.ts";
import { bitmapMatrix } from "../../geometry/view.ts";
import type { Placement } from "./placement.ts";

/** Where a bitmap is drawn: through this matrix, with the top left of its border at (x, y). */
export interface Sheet {
  readonly matrix: Matrix;
  readonly x: number;
  readonly y: number;
  /** Transparent pixels on each side. An enlarged bitmap fades into them, as it does in Racket. */
  readonly border: 0 | 1;
  /** Racket enlarges a flipped bitmap into sharp squares instead. */
  readonly isBlocky: boolean;
}

export function sheetOf({ width, height, x, y, view }: Placement): Sheet {
  const matrix = bitmapMatrix(view);
  const isEnlarged = view.stretch.a > 1 || view.stretch.d > 1;
  const isBlocky = isEnlarged && mirrors(matrix);
  const border = isEnlarged && !isBlocky ? 1 : 0;
  const [origin, inset] = [bitmapOrigin(view, width, height), apply(matrix, border, border)];
  return { matrix, x: x + origin.x - inset.x, y: y + origin.y - inset.y, border, isBlocky };
}

/** A bitmap's pixels, inside a transparent border. */
export function bitmapPixels({ bytes }: Bitmap, width: number, height: number, border = 0): Pixels {
  const [outerWidth, outerHeight] = [width + 2 * border, height + 2 * border];
  const data = new Uint8ClampedArray(BYTES_PER_PIXEL * outerWidth * outerHeight);
  const rowLength = BYTES_PER_PIXEL * width;
  for (let row = 0; row < height; row += 1) {
    const start = BYTES_PER_PIXEL * ((row + border) * outerWidth + border);
    for (let at = 0; at < rowLength; at += 1)
      data[start + at] = bytes.charCodeAt(row * rowLength + at);
  }
  return { width: outerWidth, height: outerHeight, data };
}
