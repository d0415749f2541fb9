import { addPosn, posn, type Posn } from "../../math/posn.ts";
import { cosDegrees, sinDegrees } from "../../math/trigonometry.ts";
import {
  expectNonNegative,
  expectNumber,
  expectWhole,
  wrongArgument,
} from "../../messages/arguments.ts";
import type { ImageColor } from "../color.ts";
import type { Image } from "../image.ts";
import { shapeInk, type Mode } from "../ink.ts";
import type { Pen } from "../pen.ts";
import { polygonThrough } from "./polygon.ts";

/** Far more than any screen can tell from a circle. */
const MOST_CORNERS = 100_000;

/**
 * A polygon with `count` equal sides, standing on one of them.
 *
 * @example
 * ```ts
 * const stop = regularPolygon(20, 8, "solid", "red");
 * checkExpect(imageWidth(stop), 48);
 * ```
 */
export function regularPolygon(
  side: number,
  count: number,
  mode: Mode,
  color: ImageColor | Pen,
): Image {
  const corners = regularCorners("regularPolygon", side, count);
  return polygonThrough(corners, shapeInk("regularPolygon", mode, color));
}

/**
 * A regular polygon whose edges all bend, inwards for a positive angle.
 *
 * @example
 * ```ts
 * const cushion = pulledRegularPolygon(50, 4, 0.4, 30, "solid", "orchid");
 * checkExpect(imageWidth(cushion), 50);
 * ```
 */
export function pulledRegularPolygon(
  side: number,
  count: number,
  pull: number,
  angle: number,
  mode: Mode,
  color: ImageColor | Pen,
): Image {
  const caller = "pulledRegularPolygon";
  const corners = regularCorners(caller, side, count);
  expectNumber(caller, "the pull", pull);
  expectNumber(caller, "the angle", angle);
  const bends = { before: { angle, pull }, after: { angle: 0 - angle, pull } };
  const pulled = corners.map((corner) => ({ ...corner, ...bends }));
  return polygonThrough(pulled, shapeInk(caller, mode, color));
}

/**
 * A five-pointed star, whose neighbouring points are `side` apart.
 *
 * @example
 * ```ts
 * const prize = star(30, "solid", "gold");
 * checkExpect(imageWidth(prize), 49);
 * ```
 */
export function star(side: number, mode: Mode, color: ImageColor | Pen): Image {
  const corners = everyNth(regularCorners("star", side, 5), 2);
  return polygonThrough(corners, shapeInk("star", mode, color));
}

/**
 * The star made by joining every `step`th corner of a regular polygon.
 *
 * @example
 * ```ts
 * const badge = starPolygon(20, 7, 3, "outline", "darkred");
 * checkExpect(imageWidth(badge), 45);
 * ```
 */
export function starPolygon(
  side: number,
  count: number,
  step: number,
  mode: Mode,
  color: ImageColor | Pen,
): Image {
  const corners = regularCorners("starPolygon", side, count);
  expectWhole("starPolygon", "the step", step, 1);
  if (greatestCommonDivisor(count, step) !== 1) {
    throw wrongArgument(
      "starPolygon",
      `a number that shares no factor with ${count}`,
      "the step",
      step,
    );
  }
  return polygonThrough(everyNth(corners, step % count), shapeInk("starPolygon", mode, color));
}

/**
 * A star with `count` points, whose corners lie by turns on an inner and an outer circle.
 *
 * @example
 * ```ts
 * const sun = radialStar(12, 16, 26, "solid", "orange");
 * checkExpect(imageWidth(sun), 48);
 * ```
 */
export function radialStar(
  count: number,
  innerRadius: number,
  outerRadius: number,
  mode: Mode,
  color: ImageColor | Pen,
): Image {
  expectCount("radialStar", "the number of points", count, 2);
  expectNonNegative("radialStar", "the inner radius", innerRadius);
  expectNonNegative("radialStar", "the outer radius", outerRadius);
  const corners = Array.from({ length: 2 * count }, (_, index) =>
    // Racket draws each radius one pixel short.
    polar((index % 2 === 0 ? innerRadius : outerRadius) - 1, (-180 * (index + 2)) / count),
  );
  return polygonThrough(corners, shapeInk("radialStar", mode, color));
}

/**
 * A diamond with four equal sides, and this angle at its top and bottom.
 *
 * @example
 * ```ts
 * const diamond = rhombus(30, 60, "solid", "crimson");
 * checkExpect(imageWidth(diamond), 30);
 * ```
 */
export function rhombus(side: number, angle: number, mode: Mode, color: ImageColor | Pen): Image {
  expectNonNegative("rhombus", "the side", side);
  expectNumber("rhombus", "the angle", angle);
  const { x, y } = polar(side, 90 - withinOneTurn(angle) / 2);
  const corners = [posn(0, -y), posn(x, 0), posn(0, y), posn(-x, 0)];
  return polygonThrough(corners, shapeInk("rhombus", mode, color));
}

/** The corners of a regular polygon, counterclockwise from the left end of its base. */
export function regularCorners(caller: string, side: number, count: number): readonly Posn[] {
  expectNonNegative(caller, "the side", side);
  expectCount(caller, "the number of sides", count, 3);
  const corners: Posn[] = [];
  for (let corner = posn(0, 0); corners.length < count;) {
    const edge = polar(side, (-360 * corners.length) / count);
    corners.push(corner);
    corner = addPosn(corner, edge);
  }
  return corners;
}

/** The move of this length, at an angle clockwise from three o'clock. */
export function polar(length: number, degrees: number): Posn {
  return posn(length * cosDegrees(degrees), length * sinDegrees(degrees));
}

/** The same angle, from 0 up to 360. */
export function withinOneTurn(degrees: number): number {
  return degrees - 360 * Math.floor(degrees / 360);
}

function everyNth(corners: readonly Posn[], step: number): readonly Posn[] {
  return corners.flatMap((_, index) => corners[(index * step) % corners.length] ?? []);
}

function expectCount(caller: string, role: string, count: number, least: number): void {
  expectWhole(caller, role, count, least);
  if (count > MOST_CORNERS) throw wrongArgument(caller, `at most ${MOST_CORNERS}`, role, count);
}

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}
