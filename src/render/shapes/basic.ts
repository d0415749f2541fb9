import { posn } from "../../math/posn.ts";
import { expectNonNegative, wrongArgument } from "../../messages/arguments.ts";
import type { ImageColor } from "../color.ts";
import { wedgeBounds } from "../geometry/shape-bounds.ts";
import { PLAIN_VIEW } from "../geometry/view.ts";
import { picture, type Image, type Picture } from "../image.ts";
import { shapeInk, type Mode } from "../ink.ts";
import type { Pen } from "../pen.ts";

/**
 * A circle with this radius.
 *
 * @example
 * ```ts
 * const ball = circle(20, "solid", "red");
 * checkExpect(imageWidth(ball), 40);
 * ```
 */
export function circle(radius: number, mode: Mode, color: ImageColor | Pen): Image {
  expectNonNegative("circle", "the radius", radius);
  return picture({ kind: "ellipse", ink: shapeInk("circle", mode, color) }, 2 * radius, 2 * radius);
}

/**
 * An ellipse that just fits a box of this size.
 *
 * @example
 * ```ts
 * const pond = ellipse(60, 30, "outline", "blue");
 * checkExpect(imageHeight(pond), 30);
 * ```
 */
export function ellipse(width: number, height: number, mode: Mode, color: ImageColor | Pen): Image {
  expectSize("ellipse", width, height);
  return picture({ kind: "ellipse", ink: shapeInk("ellipse", mode, color) }, width, height);
}

/**
 * A slice of a circle, running counterclockwise from three o'clock for this many degrees.
 *
 * @example
 * ```ts
 * const muncher = wedge(20, 300, "solid", "gold");
 * checkExpect(imageWidth(muncher), 40);
 * ```
 */
export function wedge(radius: number, degrees: number, mode: Mode, color: ImageColor | Pen): Image {
  expectNonNegative("wedge", "the radius", radius);
  if (!Number.isFinite(degrees) || degrees < 0 || degrees > 360) {
    throw wrongArgument("wedge", "a number from 0 to 360", "the angle", degrees);
  }
  const ink = shapeInk("wedge", mode, color);
  const { left, top, right, bottom } = wedgeBounds(radius, degrees, PLAIN_VIEW);
  const center = posn(0 - left, 0 - top);
  return picture({ kind: "wedge", ink, center, radius, degrees }, right - left, bottom - top);
}

/**
 * A rectangle of this size.
 *
 * @example
 * ```ts
 * const paddle = rectangle(80, 15, "solid", "navy");
 * checkExpect(imageWidth(paddle), 80);
 * ```
 */
export function rectangle(
  width: number,
  height: number,
  mode: Mode,
  color: ImageColor | Pen,
): Image {
  expectSize("rectangle", width, height);
  return picture({ kind: "rectangle", ink: shapeInk("rectangle", mode, color) }, width, height);
}

/**
 * A square with sides this long.
 *
 * @example
 * ```ts
 * const tile = square(40, 128, "purple");
 * checkExpect(imageHeight(tile), 40);
 * ```
 */
export function square(side: number, mode: Mode, color: ImageColor | Pen): Image {
  expectNonNegative("square", "the side", side);
  return picture({ kind: "rectangle", ink: shapeInk("square", mode, color) }, side, side);
}

export const NOTHING: Picture = /* @__PURE__ */ picture(
  { kind: "rectangle", ink: { rgb: "#ffffff", alpha: 0 } },
  0,
  0,
);

/**
 * The image with no width and no height, which is where a fold over a list of images starts.
 *
 * @example
 * ```ts
 * const life = star(20, "solid", "gold");
 * const lives = [life, life, life].reduce((row, next) => beside(row, next), emptyImage);
 * checkExpect(lives, beside(life, life, life));
 * ```
 */
export const emptyImage: Image = NOTHING;

/** Checks a width and a height. */
export function expectSize(caller: string, width: number, height: number): void {
  expectNonNegative(caller, "the width", width);
  expectNonNegative(caller, "the height", height);
}
