import { BigBangError } from "../../messages/errors.ts";
import { BYTES_PER_PIXEL, type Pixels } from "../../render/bitmap.ts";
import { encodePng } from "../../render/paint/files/png.ts";

/** A pixel's red, green, blue and alpha in one number. All pixels that cannot be seen are 0. */
export type Paint = number;

const MARK: Paint = 0xff00ffff;
/** What is the same in both pictures shows through this faintly. */
const FAINTNESS = 5;

/** The pixel at a point, which is transparent outside the picture. */
export function paintAt({ width, height, data }: Pixels, x: number, y: number): Paint {
  if (x < 0 || y < 0 || x >= width || y >= height) return 0;
  const at = BYTES_PER_PIXEL * (y * width + x);
  const byte = (offset: number): number => data[at + offset] ?? 0;
  return byte(3) === 0 ? 0 : ((byte(0) << 24) | (byte(1) << 16) | (byte(2) << 8) | byte(3)) >>> 0;
}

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
