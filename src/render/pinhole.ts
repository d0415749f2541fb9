import { posn, type Posn } from "../math/posn.ts";
import { expectImage, expectImageLast, picture, type Image, type Picture } from "./image.ts";
import { expectPoint } from "./shapes/line.ts";

/**
 * An image with a pinhole at (`x`, `y`): a point to line it up by, shown as a cross.
 *
 * @example
 * ```ts
 * const oar = putPinhole(15, 10, rectangle(70, 20, "solid", "peru"));
 * checkExpect(pinholeX(oar), 15);
 * ```
 */
export function putPinhole(x: number, y: number, image: Image): Image {
  expectImageLast("putPinhole", "a number", "x", x);
  const point = expectPoint("putPinhole", "", x, y);
  return withPinhole(expectImage("putPinhole", "the image", image), point);
}

/**
 * An image with a pinhole in its middle.
 *
 * @example
 * ```ts
 * const wheel = centerPinhole(circle(20, "solid", "peru"));
 * checkExpect(pinholeX(wheel), 20);
 * ```
 */
export function centerPinhole(image: Image): Image {
  return withCentralPinhole(expectImage("centerPinhole", "the image", image));
}

/**
 * An image without its pinhole.
 *
 * @example
 * ```ts
 * const wheel = clearPinhole(centerPinhole(circle(20, "solid", "peru")));
 * checkExpect(pinholeX(wheel), undefined);
 * ```
 */
export function clearPinhole(image: Image): Image {
  return withPinhole(expectImage("clearPinhole", "the image", image), undefined);
}

/**
 * How far an image's pinhole is from its left, or `undefined` if it has none.
 *
 * @example
 * ```ts
 * const tile = putPinhole(10, 25, square(40, "solid", "peru"));
 * checkExpect(pinholeX(tile), 10);
 * ```
 */
export function pinholeX(image: Image): number | undefined {
  return expectImage("pinholeX", "the image", image).pinhole?.x;
}

/**
 * How far an image's pinhole is from its top, or `undefined` if it has none.
 *
 * @example
 * ```ts
 * const tile = putPinhole(10, 25, square(40, "solid", "peru"));
 * checkExpect(pinholeY(tile), 25);
 * ```
 */
export function pinholeY(image: Image): number | undefined {
  return expectImage("pinholeY", "the image", image).pinhole?.y;
}

/** As in Racket, it is halfway down to the baseline, which for most pictures is the bottom. */
export function withCentralPinhole(plain: Picture): Picture {
  return withPinhole(plain, posn(plain.width / 2, plain.baseline / 2));
}

/** The same picture with another pinhole, or none. */
function withPinhole({ content, width, height, baseline }: Picture, at: Posn | undefined): Picture {
  return picture(content, width, height, baseline, at);
}
