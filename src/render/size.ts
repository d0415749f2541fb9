import { expectImage, wholePixels, type Image } from "./image.ts";

/**
 * The width of an image, to the nearest pixel.
 *
 * @example
 * ```ts
 * const egg = ellipse(60, 30, "solid", "orange");
 * checkExpect(imageWidth(egg), 60);
 * ```
 */
export function imageWidth(image: Image): number {
  return wholePixels(expectImage("imageWidth", "the image", image).width);
}

/**
 * The height of an image, to the nearest pixel.
 *
 * @example
 * ```ts
 * const egg = ellipse(60, 30, "solid", "orange");
 * checkExpect(imageHeight(egg), 30);
 * ```
 */
export function imageHeight(image: Image): number {
  return wholePixels(expectImage("imageHeight", "the image", image).height);
}

/**
 * How far below its top an image's text stands; without text, its height.
 *
 * @example
 * ```ts
 * const word = frame(text("Hop", 20, "black"));
 * checkExpect(imageBaseline(word), 19);
 * ```
 */
export function imageBaseline(image: Image): number {
  return wholePixels(expectImage("imageBaseline", "the image", image).baseline);
}
