import { posn } from "../math/posn.ts";
import { expectPlaces, xOf, yOf, type XPlace, type YPlace } from "./combine/align.ts";
import { expectImage, expectImageLast, picture, type Image, type Picture } from "./image.ts";
import { expectSize, NOTHING } from "./shapes/basic.ts";
import { expectPoint } from "./shapes/line.ts";

/**
 * The part of an image in the box of this size whose top left is at (`x`, `y`).
 *
 * @example
 * ```ts
 * const dome = crop(0, 0, 60, 30, circle(30, "solid", "tomato"));
 * checkExpect(imageHeight(dome), 30);
 * ```
 */
export function crop(x: number, y: number, width: number, height: number, image: Image): Image {
  expectImageLast("crop", "a number", "x", x);
  expectPoint("crop", "", x, y);
  expectSize("crop", width, height);
  return cut(x, y, width, height, expectImage("crop", "the image", image));
}

/**
 * The part of an image in a box of this size, lined up with it at these places.
 *
 * @example
 * ```ts
 * const quarter = cropAlign("right", "top", 30, 30, circle(30, "solid", "tomato"));
 * checkExpect(imageWidth(quarter), 30);
 * ```
 */
export function cropAlign(
  xPlace: XPlace,
  yPlace: YPlace,
  width: number,
  height: number,
  image: Image,
): Image {
  expectImageLast("cropAlign", "a place", "the x place", xPlace);
  expectPlaces("cropAlign", xPlace, yPlace);
  expectSize("cropAlign", width, height);
  const inner = expectImage("cropAlign", "the image", image);
  const window = picture(NOTHING.content, width, height, height, posn(width / 2, height / 2));
  const x = xOf("cropAlign", xPlace, inner) - xOf("cropAlign", xPlace, window);
  const y = yOf("cropAlign", yPlace, inner) - yOf("cropAlign", yPlace, window);
  return cut(x, y, width, height, inner);
}

/** As in Racket, the baseline keeps its distance from the top, wherever the cut begins. */
export function cut(x: number, y: number, width: number, height: number, inner: Picture): Picture {
  return picture(
    { kind: "crop", inner, x: 0 - x, y: 0 - y },
    width,
    height,
    Math.min(height, inner.baseline),
    inner.pinhole && posn(inner.pinhole.x - x, inner.pinhole.y - y),
  );
}
