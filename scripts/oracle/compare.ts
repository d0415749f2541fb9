import { imageHeight, imageWidth, loadBitmap, type Image } from "../../src/index.ts";
import { expectImage } from "../../src/render/image.ts";
import { pixelsOf } from "../../src/render/paint/canvas/pixels.ts";
import { onPaper } from "./paper.ts";
import type { Drawing } from "./racket.ts";
import { MOST_STRAYS, strayPixels } from "./stray-pixels.ts";

/** In pixels, for a baseline or a pinhole. */
const SLACK = 0.1;

/** How an image differs from what Racket drew, if it does. */
export async function difference(image: Image, racket: Drawing): Promise<string | undefined> {
  const [size, theirSize] = [
    `${imageWidth(image)} × ${imageHeight(image)}`,
    `${racket.width} × ${racket.height}`,
  ];
  if (size !== theirSize) return `the size is ${size}, not ${theirSize}`;

  const { baseline, pinhole } = expectImage("difference", "the image", image);
  const theirBaseline = (racket.thousandths?.[2] ?? 1000 * baseline) / 1000;
  if (!areClose([baseline], [theirBaseline]))
    return `the baseline is ${baseline}, not ${theirBaseline}`;
  const hole = pinhole ? [pinhole.x, pinhole.y] : [];
  if (racket.pinhole && !areClose(hole, racket.pinhole)) {
    return `the pinhole is (${hole.join()}), not (${racket.pinhole.join()})`;
  }

  const theirs = await loadBitmap(`data:image/png;base64,${racket.png}`);
  const strays = strayPixels(pixelsOf(onPaper(image)), pixelsOf(theirs));
  return strays > MOST_STRAYS ? `${strays} pixels differ` : undefined;
}

/** A size that ends in a half rounds either way with the last bit of a sine, so it proves nothing. */
export function isBorderline({ thousandths = [] }: Drawing): boolean {
  return thousandths.slice(0, 2).some((size) => Math.abs((size % 1000) - 500) <= 2);
}

function areClose(ours: readonly number[], theirs: readonly number[]): boolean {
  return (
    ours.length === theirs.length &&
    ours.every((value, index) => Math.abs(value - (theirs[index] ?? NaN)) <= SLACK)
  );
}
