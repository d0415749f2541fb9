import { expectImage, wholePixels, type Image } from "../../image.ts";
import { sameStructure } from "../../same-structure.ts";
import { BYTES_PER_PIXEL } from "../../bitmap.ts";
import { pixelsOf } from "./pixels.ts";

/**
 * Do two images have the same size and the same pixels, however they were built?
 *
 * @example
 * ```ts
 * const half = rectangle(10, 20, "solid", "red");
 * checkExpect(sameImage(beside(half, half), square(20, "solid", "red")), true);
 * ```
 */
export function sameImage(one: Image, other: Image): boolean {
  const a = expectImage("sameImage", "the first image", one);
  const b = expectImage("sameImage", "the second image", other);
  if (wholePixels(a.width) !== wholePixels(b.width)) return false;
  if (wholePixels(a.height) !== wholePixels(b.height)) return false;
  return (
    sameStructure(a, b) || samePixels(pixelsOf(a, "sameImage").data, pixelsOf(b, "sameImage").data)
  );
}

/**
 * A canvas keeps each colour multiplied by its alpha, and rounded. Comparing those makes a bitmap
 * equal to the same bitmap once drawn, and one transparent pixel equal to another.
 */
function samePixels(one: Uint8ClampedArray, other: Uint8ClampedArray): boolean {
  for (let index = 0; index < one.length; index += 1) {
    if (one[index] === other[index]) continue;
    const alphaIndex = index - (index % BYTES_PER_PIXEL) + 3;
    if (index === alphaIndex) return false;
    const opacity = (one[alphaIndex] ?? 0) / 255;
    if (Math.round((one[index] ?? 0) * opacity) !== Math.round((other[index] ?? 0) * opacity))
      return false;
  }
  return true;
}
