import { BigBangError } from "../../messages/errors.ts";
import { BYTES_PER_PIXEL, type Pixels } from "../../render/bitmap.ts";
import { paintAt, type Paint } from "../../render/paint/canvas/mismatch.ts";
import { encodePng } from "../../render/paint/files/png.ts";

const MARK: Paint = 0xff00ffff;
/** What is the same in both pictures shows through this faintly. */
const FAINTNESS = 5;

/** A faint copy of the expected picture, with each pixel that differs in magenta. */
export function differenceOf(actual: Pixels, expected: Pixels): Pixels {
  const width = Math.max(actual.width, expected.width);
  const height = Math.max(actual.height, expected.height);
  const data = new Uint8ClampedArray(BYTES_PER_PIXEL * width * height);
  const pixels = new DataView(data.buffer);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const paint = paintAt(expected, x, y);
      const faint = paint - (paint & 0xff) + Math.round((paint & 0xff) / FAINTNESS);
      const shown = paint === paintAt(actual, x, y) ? faint : MARK;
      pixels.setUint32(BYTES_PER_PIXEL * (y * width + x), shown);
    }
  }
  return { width, height, data };
}

/** The PNG file of a picture that has any pixels. */
export function pngOf(pixels: Pixels): Uint8Array {
  if (pixels.data.length > 0) return encodePng(pixels);
  throw new BigBangError(`A PNG file cannot hold a picture of ${pixels.width} × ${pixels.height}.`);
}
