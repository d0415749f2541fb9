import { posn } from "../../math/posn.ts";
import { expectNonNegative, expectNumber } from "../../messages/arguments.ts";
import type { ImageColor } from "../color.ts";
import type { Image } from "../image.ts";
import { shapeInk, type Mode } from "../ink.ts";
import type { Pen } from "../pen.ts";
import { polygonThrough } from "./polygon.ts";
import { polar, regularCorners, withinOneTurn } from "./regular.ts";

/**
 * A triangle with three equal sides, pointing up.
 *
 * @example
 * ```ts
 * const tree = triangle(40, "solid", "forestgreen");
 * checkExpect(imageHeight(tree), 35);
 * ```
 */
export function triangle(side: number, mode: Mode, color: ImageColor | Pen): Image {
  return polygonThrough(regularCorners("triangle", side, 3), shapeInk("triangle", mode, color));
}

/**
 * A triangle with its right angle at the bottom left.
 *
 * @example
 * ```ts
 * const ramp = rightTriangle(60, 30, "solid", "slategray");
 * checkExpect(imageWidth(ramp), 60);
 * ```
 */
export function rightTriangle(
  width: number,
  height: number,
  mode: Mode,
  color: ImageColor | Pen,
): Image {
  expectNonNegative("rightTriangle", "the width", width);
  expectNonNegative("rightTriangle", "the height", height);
  const corners = [posn(0, 0), posn(0, height), posn(width, height)];
  return polygonThrough(corners, shapeInk("rightTriangle", mode, color));
}

/**
 * A triangle with two equal sides and this angle between them; past 180 degrees it points down.
 *
 * @example
 * ```ts
 * const roof = isoscelesTriangle(40, 120, "solid", "firebrick");
 * checkExpect(imageHeight(roof), 20);
 * ```
 */
export function isoscelesTriangle(
  side: number,
  angle: number,
  mode: Mode,
  color: ImageColor | Pen,
): Image {
  expectNonNegative("isoscelesTriangle", "the side", side);
  expectNumber("isoscelesTriangle", "the angle", angle);
  const { x, y } = polar(side, 90 - withinOneTurn(angle) / 2);
  const corners = [posn(0, 0), posn(x, y), posn(-x, y)];
  return polygonThrough(corners, shapeInk("isoscelesTriangle", mode, color));
}
