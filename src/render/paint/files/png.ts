import { encode } from "fast-png";
import { wrongArgument } from "../../../messages/arguments.ts";
import type { Pixels } from "../../bitmap.ts";
import type { Image } from "../../image.ts";
import { pixelsOf } from "../canvas/pixels.ts";

/** The usual level of zlib, from 0 to 9. */
const COMPRESSION = 6;

/**
 * The bytes of a PNG file that shows an image on a transparent ground.
 *
 * @example
 * ```ts
 * const ball = circle(20, "solid", "red");
 * const file = await toPng(ball);
 * checkExpect(String.fromCharCode(...file.slice(1, 4)), "PNG");
 * ```
 */
export async function toPng(image: Image): Promise<Uint8Array<ArrayBuffer>> {
  const pixels = pixelsOf(image, "toPng");
  if (pixels.data.length === 0) {
    throw wrongArgument("toPng", "at least one pixel", "the size of a PNG", image);
  }
  return Promise.resolve(encodePng(pixels));
}

/** The PNG file of these pixels. It needs no canvas, so `toSvg` can embed a bitmap without one. */
export function encodePng({ width, height, data }: Pixels): Uint8Array<ArrayBuffer> {
  return encode({ width, height, data }, { zlib: { level: COMPRESSION } }).slice();
}
