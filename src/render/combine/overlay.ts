import { posn } from "../../math/posn.ts";
import { expectImages, type Image } from "../image.ts";
import { withPinhole } from "../pinhole.ts";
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
  return layer(
    "overlayOffset",
    "behind",
    "middle",
    "middle",
    [front, back],
    expectPoint("overlayOffset", "", x, y),
  );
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
  return layer(
    "overlayAlignOffset",
    "behind",
    xPlace,
    yPlace,
    [front, back],
    expectPoint("overlayAlignOffset", "", x, y),
  );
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
  return layer(
    "overlayXY",
    "behind",
    "left",
    "top",
    [front, back],
    expectPoint("overlayXY", "", x, y),
  );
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
  return layer(
    "underlayOffset",
    "in front",
    "middle",
    "middle",
    [back, front],
    expectPoint("underlayOffset", "", x, y),
  );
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
  return layer(
    "underlayAlignOffset",
    "in front",
    xPlace,
    yPlace,
    [back, front],
    expectPoint("underlayAlignOffset", "", x, y),
  );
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
  return layer(
    "underlayXY",
    "in front",
    "left",
    "top",
    [back, front],
    expectPoint("underlayXY", "", x, y),
  );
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

/** Lines each image up with those before it, moves it by (x, y), and puts it at this depth. */
function layer(
  caller: string,
  depth: Depth,
  xPlace: XPlace,
  yPlace: YPlace,
  images: readonly Image[],
  { x, y } = posn(0, 0),
): Image {
  return joinAll(caller, images, (sofar, next) => {
    const across = xOf(caller, xPlace, sofar) - xOf(caller, xPlace, next);
    const down = yOf(caller, yPlace, sofar) - yOf(caller, yPlace, next);
    return join(sofar, across + x, down + y, next, depth);
  });
}

function layerAtPinholes(caller: string, depth: Depth, images: readonly Image[]): Image {
  const pinned = expectImages(caller, images).map((one) =>
    one.pinhole ? one : withPinhole(one, posn(one.width / 2, one.height / 2)),
  );
  return layer(caller, depth, "pinhole", "pinhole", pinned);
}
