import { BigBangError } from "../messages/errors.ts";
import { expectList, expectWhole } from "../messages/arguments.ts";
import { expectColor, type ImageColor } from "./color.ts";
import { picture, type Image, type Picture } from "./image.ts";
import { expectFewPixels } from "./limits.ts";
import { NOTHING } from "./shapes/basic.ts";

/** Rows from the top, and in each pixel a byte of red, green, blue and alpha. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray;
}

export const BYTES_PER_PIXEL = 4;

/** Few enough to pass to one call as its arguments. */
const BYTES_AT_ONCE = 8192;

/**
 * The image with these colours as its pixels, row by row from the top left.
 *
 * @example
 * ```ts
 * const shades = Array.from({ length: 50 * 30 }, (_, pixel) => color(5 * (pixel % 50), 0, 150));
 * const dusk = colorListToBitmap(shades, 50, 30);
 * checkExpect(imageWidth(dusk), 50);
 * ```
 */
export function colorListToBitmap(
  colors: readonly ImageColor[],
  width: number,
  height: number,
): Image {
  const caller = "colorListToBitmap";
  expectList(caller, "the colors", colors);
  expectWhole(caller, "the width", width, 0);
  expectWhole(caller, "the height", height, 0);
  expectFewPixels(caller, width, height);
  if (colors.length !== width * height) {
    throw new BigBangError(
      `${caller}: ${width} × ${height} pixels need ${width * height} colors, given ${colors.length}`,
    );
  }
  const data = new Uint8ClampedArray(BYTES_PER_PIXEL * colors.length);
  const words = new DataView(data.buffer);
  for (const [index, color] of colors.entries()) {
    const { rgb, alpha } = expectColor(caller, color, "each of the colors");
    words.setUint32(BYTES_PER_PIXEL * index, parseInt(rgb.slice(1), 16) * 256 + alpha);
  }
  return bitmapOf({ width, height, data });
}

/** The picture made of these pixels. */
export function bitmapOf({ width, height, data }: Pixels): Picture {
  if (data.length === 0) return picture(NOTHING.content, width, height);
  return picture({ kind: "bitmap", bytes: asCharacters(data) }, width, height);
}

/** One character for each byte. */
export function asCharacters(bytes: Uint8ClampedArray | Uint8Array): string {
  const chunks: string[] = [];
  for (let start = 0; start < bytes.length; start += BYTES_AT_ONCE) {
    const chunk = bytes.subarray(start, start + BYTES_AT_ONCE);
    chunks.push(Reflect.apply(String.fromCharCode, undefined, chunk) as string);
  }
  return chunks.join("");
}
