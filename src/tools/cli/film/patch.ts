import type { Box } from "../../../math/box.ts";
import type { Pixels } from "../../../render/paint/canvas/pixels.ts";

/** A part of a picture: red, green, blue and alpha for each pixel. */
export interface Patch extends Box {
  readonly data: Uint8Array;
}

/** The box that holds all that differs from the picture before, see-through wherever nothing does. */
export function changedPatch(pixels: Pixels, before: Pixels | undefined): Patch | undefined {
  const now = wordsOf(pixels);
  const old = before === undefined ? now.map((word) => ~word) : wordsOf(before);
  let [left, top, right, bottom] = [Infinity, Infinity, -1, -1];
  for (let index = 0; index < now.length; index += 1) {
    if (now[index] === old[index]) continue;
    const x = index % pixels.width;
    left = Math.min(left, x);
    right = Math.max(right, x);
    bottom = (index - x) / pixels.width;
    top = Math.min(top, bottom);
  }
  if (right < 0) return undefined;
  const [width, height] = [right - left + 1, bottom - top + 1];
  const words = new Uint32Array(width * height);
  for (let y = 0; y < height; y += 1) {
    for (let x = 0; x < width; x += 1) {
      const index = (top + y) * pixels.width + left + x;
      if (now[index] !== old[index]) words[y * width + x] = now[index] as number;
    }
  }
  return { left, top, width, height, data: new Uint8Array(words.buffer) };
}

/** Each pixel as one number. */
function wordsOf({ data, width, height }: Pixels): Uint32Array {
  return new Uint32Array(data.buffer, data.byteOffset, width * height);
}
