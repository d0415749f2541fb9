import { expectImage, expectImages, type Image } from "../image.ts";
import { withCentralPinhole } from "../pinhole.ts";
import { expectPoint } from "../shapes/line.ts";
import { expectPlaces, xOf, yOf, type XPlace, type YPlace } from "./align.ts";
import { join, joinAll, type Depth } from "./join.ts";

/**
 * The images centred on one another, the first in front.
 *
 * @example
 * ```ts
 * const target = overlay(circle(10, "solid", "red"), square(40, "solid", "gold"));
 * checkExpect(imageWidth(target), 40);
 * ```
 */
export function overlay(...images: readonly Image[]): Image {
  return layer("overlay", "behind", "middle", "middle", images);
}

/**
 * The images lined up at these places, the first in front.
 *
 * @example
 * ```ts
 * const dot = circle(10, "solid", "red");
 * const stamp = overlayAlign("right", "top", dot, square(40, "solid", "gold"));
 * checkExpect(imageWidth(stamp), 40);
 * ```
 */
export function overlayAlign(xPlace: XPlace, yPlace: YPlace, ...images: readonly Image[]): Image {
  expectPlaces("overlayAlign", xPlace, yPlace);
  return layer("overlayAlign", "behind", xPlace, yPlace, images);
}

/**
 * One image in front of another, whose middle is `x` to the right of the first's and `y` below it.
 *
 * @example
 * ```ts
 * const eclipse = overlayOffset(circle(20, "solid", "navy"), 15, 0, circle(20, "solid", "gold"));
 * checkExpect(imageWidth(eclipse), 55);
 * ```
 */
export function overlayOffset(front: Image, x: number, y: number, back: Image): Image {
  return shifted("overlayOffset", "middle", "middle", front, x, y, back, "back");
}

/**
 * One image in front of another, lined up at these places before the second moves by `x` and `y`.
 *
 * @example
 * ```ts
 * const dot = circle(10, "solid", "red");
 * const card = overlayAlignOffset("right", "bottom", dot, 5, 5, square(40, "solid", "gold"));
 * checkExpect(imageWidth(card), 40);
 * ```
 */
export function overlayAlignOffset(
  xPlace: XPlace,
  yPlace: YPlace,
  front: Image,
  x: number,
  y: number,
  back: Image,
): Image {
  expectPlaces("overlayAlignOffset", xPlace, yPlace);
  return shifted("overlayAlignOffset", xPlace, yPlace, front, x, y, back, "back");
}

/**
 * One image in front of another, whose top left is `x` to the right of the first's and `y` below
 * it.
 *
 * @example
 * ```ts
 * const shadowed = overlayXY(square(30, "solid", "red"), 10, 10, square(30, "solid", "gray"));
 * checkExpect(imageWidth(shadowed), 40);
 * ```
 */
export function overlayXY(front: Image, x: number, y: number, back: Image): Image {
  return shifted("overlayXY", "left", "top", front, x, y, back, "back");
}

/**
 * The images lined up at their pinholes, or their middles where they have none, the first in
 * front.
 *
 * @example
 * ```ts
 * const hand = putPinhole(0, 2, rectangle(18, 4, "solid", "black"));
 * const clock = clearPinhole(overlayPinhole(hand, circle(22, "solid", "gold")));
 * checkExpect(imageWidth(clock), 44);
 * ```
 */
export function overlayPinhole(...images: readonly Image[]): Image {
  return layerAtPinholes("overlayPinhole", "behind", images);
}

/**
 * The images centred on one another, the first at the back.
 *
 * @example
 * ```ts
 * const target = underlay(square(40, "solid", "gold"), circle(10, "solid", "red"));
 * checkExpect(imageWidth(target), 40);
 * ```
 */
export function underlay(...images: readonly Image[]): Image {
  return layer("underlay", "in front", "middle", "middle", images);
}

/**
 * The images lined up at these places, the first at the back.
 *
 * @example
 * ```ts
 * const dot = circle(10, "solid", "red");
 * const stamp = underlayAlign("left", "bottom", square(40, "solid", "gold"), dot);
 * checkExpect(imageWidth(stamp), 40);
 * ```
 */
export function underlayAlign(xPlace: XPlace, yPlace: YPlace, ...images: readonly Image[]): Image {
  expectPlaces("underlayAlign", xPlace, yPlace);
  return layer("underlayAlign", "in front", xPlace, yPlace, images);
}

/**
 * One image behind another, whose middle is `x` to the right of the first's and `y` below it.
 *
 * @example
 * ```ts
 * const eclipse = underlayOffset(circle(20, "solid", "gold"), 15, 0, circle(20, "solid", "navy"));
 * checkExpect(imageWidth(eclipse), 55);
 * ```
 */
export function underlayOffset(back: Image, x: number, y: number, front: Image): Image {
  return shifted("underlayOffset", "middle", "middle", front, x, y, back, "front");
}

/**
 * One image behind another, lined up at these places before the second moves by `x` and `y`.
 *
 * @example
 * ```ts
 * const dot = circle(10, "solid", "red");
 * const card = underlayAlignOffset("left", "top", square(40, "solid", "gold"), 5, 5, dot);
 * checkExpect(imageWidth(card), 40);
 * ```
 */
export function underlayAlignOffset(
  xPlace: XPlace,
  yPlace: YPlace,
  back: Image,
  x: number,
  y: number,
  front: Image,
): Image {
  expectPlaces("underlayAlignOffset", xPlace, yPlace);
  return shifted("underlayAlignOffset", xPlace, yPlace, front, x, y, back, "front");
}

/**
 * One image behind another, whose top left is `x` to the right of the first's and `y` below it.
 *
 * @example
 * ```ts
 * const cards = underlayXY(square(30, "solid", "gray"), 10, 10, square(30, "solid", "red"));
 * checkExpect(imageWidth(cards), 40);
 * ```
 */
export function underlayXY(back: Image, x: number, y: number, front: Image): Image {
  const behind = expectImage("underlayXY", "the back image", back);
  expectPoint("underlayXY", "", x, y);
  return join(behind, x, y, expectImage("underlayXY", "the front image", front), "in front");
}

/**
 * The images lined up at their pinholes, or their middles where they have none, the first at the
 * back.
 *
 * @example
 * ```ts
 * const hand = putPinhole(2, 18, rectangle(4, 18, "solid", "black"));
 * const clock = clearPinhole(underlayPinhole(circle(22, "solid", "gold"), hand));
 * checkExpect(imageWidth(clock), 44);
 * ```
 */
export function underlayPinhole(...images: readonly Image[]): Image {
  return layerAtPinholes("underlayPinhole", "in front", images);
}

/** Lines each image up with those before it, and puts it at this depth. */
function layer(
  caller: string,
  depth: Depth,
  xPlace: XPlace,
  yPlace: YPlace,
  images: readonly Image[],
): Image {
  return joinAll(caller, images, (sofar, next) => {
    const across = xOf(caller, xPlace, sofar) - xOf(caller, xPlace, next);
    const down = yOf(caller, yPlace, sofar) - yOf(caller, yPlace, next);
    return join(sofar, across, down, next, depth);
  });
}

/** Lines two images up, and then moves one of them by (x, y). The front one keeps its pinhole. */
function shifted(
  caller: string,
  xPlace: XPlace,
  yPlace: YPlace,
  frontImage: Image,
  x: number,
  y: number,
  backImage: Image,
  moving: "front" | "back",
): Image {
  const front = expectImage(caller, "the front image", frontImage);
  const back = expectImage(caller, "the back image", backImage);
  expectPoint(caller, "", x, y);
  const sign = moving === "back" ? 1 : -1;
  const across = xOf(caller, xPlace, front) - xOf(caller, xPlace, back) + sign * x;
  const down = yOf(caller, yPlace, front) - yOf(caller, yPlace, back) + sign * y;
  return join(front, across, down, back, "behind");
}

function layerAtPinholes(caller: string, depth: Depth, images: readonly Image[]): Image {
  const pinned = expectImages(caller, images).map((one) =>
    one.pinhole ? one : withCentralPinhole(one),
  );
  return layer(caller, depth, "pinhole", "pinhole", pinned);
}
