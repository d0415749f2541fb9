// Corner A is at the top left, B at the top right and C below them. Sides a, b and c lie opposite.
// Each function's name says, for A, B and C in turn, whether it takes the Angle or the Side.
import { BigBangError } from "../../messages/errors.ts";
import { distance, posn, type Posn } from "../../math/posn.ts";
import { sinDegrees } from "../../math/trigonometry.ts";
import { expectNonNegative, expectNumber } from "../../messages/arguments.ts";
import type { ImageColor } from "../color.ts";
import type { Image } from "../image.ts";
import { shapeInk, type Mode } from "../ink.ts";
import type { Pen } from "../pen.ts";
import { polygonThrough } from "./polygon.ts";
import { polar } from "./regular.ts";

/**
 * The triangle with these three sides; side c is its top, and side b is on the left.
 *
 * @example
 * ```ts
 * const sail = triangleSSS(30, 40, 50, "solid", "steelblue");
 * checkExpect(imageHeight(sail), 24);
 * ```
 */
export function triangleSSS(
  sideA: number,
  sideB: number,
  sideC: number,
  mode: Mode,
  color: ImageColor | Pen,
): Image {
  const draw = expectMeasures("triangleSSS", [sideA, sideB, sideC], mode, color);
  return draw(sideC, apexOfSides(sideA, sideB, sideC));
}

/**
 * The triangle with this top left angle, left side and top side.
 *
 * @example
 * ```ts
 * const sail = triangleASS(30, 40, 50, "solid", "steelblue");
 * checkExpect(imageHeight(sail), 20);
 * ```
 */
export function triangleASS(
  angleA: number,
  sideB: number,
  sideC: number,
  mode: Mode,
  color: ImageColor | Pen,
): Image {
  const draw = expectMeasures("triangleASS", [angleA, sideB, sideC], mode, color);
  return draw(sideC, polar(sideB, angleA));
}

/**
 * The triangle with this right side, top right angle and top side.
 *
 * @example
 * ```ts
 * const sail = triangleSAS(30, 90, 50, "solid", "steelblue");
 * checkExpect(imageHeight(sail), 30);
 * ```
 */
export function triangleSAS(
  sideA: number,
  angleB: number,
  sideC: number,
  mode: Mode,
  color: ImageColor | Pen,
): Image {
  const draw = expectMeasures("triangleSAS", [sideA, angleB, sideC], mode, color);
  return draw(sideC, apexOfSides(sideA, thirdSide(sideA, angleB, sideC), sideC));
}

/**
 * The triangle with this right side, left side and bottom angle.
 *
 * @example
 * ```ts
 * const sail = triangleSSA(30, 40, 90, "solid", "steelblue");
 * checkExpect(imageWidth(sail), 50);
 * ```
 */
export function triangleSSA(
  sideA: number,
  sideB: number,
  angleC: number,
  mode: Mode,
  color: ImageColor | Pen,
): Image {
  const draw = expectMeasures("triangleSSA", [sideA, sideB, angleC], mode, color);
  const sideC = thirdSide(sideA, angleC, sideB);
  return draw(sideC, apexOfSides(sideA, sideB, sideC));
}

/**
 * The triangle with this top left angle, top right angle and top side.
 *
 * @example
 * ```ts
 * const sail = triangleAAS(45, 45, 60, "solid", "steelblue");
 * checkExpect(imageHeight(sail), 30);
 * ```
 */
export function triangleAAS(
  angleA: number,
  angleB: number,
  sideC: number,
  mode: Mode,
  color: ImageColor | Pen,
): Image {
  const draw = expectMeasures("triangleAAS", [angleA, angleB, sideC], mode, color);
  return draw(sideC, polar(sideFacing(angleB, sideC, 180 - angleA - angleB), angleA));
}

/**
 * The triangle with this top left angle, left side and bottom angle.
 *
 * @example
 * ```ts
 * const sail = triangleASA(90, 40, 45, "solid", "steelblue");
 * checkExpect(imageWidth(sail), 40);
 * ```
 */
export function triangleASA(
  angleA: number,
  sideB: number,
  angleC: number,
  mode: Mode,
  color: ImageColor | Pen,
): Image {
  const draw = expectMeasures("triangleASA", [angleA, sideB, angleC], mode, color);
  return draw(sideFacing(angleC, sideB, 180 - angleA - angleC), polar(sideB, angleA));
}

/**
 * The triangle with this right side, top right angle and bottom angle.
 *
 * @example
 * ```ts
 * const sail = triangleSAA(40, 60, 60, "solid", "steelblue");
 * checkExpect(imageWidth(sail), 40);
 * ```
 */
export function triangleSAA(
  sideA: number,
  angleB: number,
  angleC: number,
  mode: Mode,
  color: ImageColor | Pen,
): Image {
  const draw = expectMeasures("triangleSAA", [sideA, angleB, angleC], mode, color);
  const angleA = 180 - angleB - angleC;
  return draw(sideFacing(angleC, sideA, angleA), polar(sideFacing(angleB, sideA, angleA), angleA));
}

/** Checks the measures as the caller's last three letters say, and gives a way to draw the answer. */
function expectMeasures(
  caller: string,
  measures: readonly number[],
  mode: Mode,
  color: ImageColor | Pen,
): (sideC: number, cornerC: Posn) => Image {
  measures.forEach((measure, index) => {
    const letter = "ABC".charAt(index);
    if (caller.at(index - 3) === "S") expectNonNegative(caller, `side ${letter}`, measure);
    else expectNumber(caller, `angle ${letter}`, measure);
  });
  const ink = shapeInk(caller, mode, color);
  return (sideC, cornerC) => {
    if (!Number.isFinite(sideC + cornerC.x + cornerC.y)) {
      throw new BigBangError(`${caller}: no triangle has the measures ${measures.join(", ")}`);
    }
    return polygonThrough([posn(0, 0), posn(sideC, 0), cornerC], ink);
  };
}

/** The law of cosines. */
function thirdSide(one: number, between: number, other: number): number {
  return distance(polar(one, between), posn(other, 0));
}

/** The law of sines. */
function sideFacing(angle: number, knownSide: number, itsAngle: number): number {
  return (knownSide * sinDegrees(angle)) / sinDegrees(itsAngle);
}

/** Corner C, or NaN where the sides cannot meet. A flat triangle may miss by a rounding error. */
function apexOfSides(a: number, b: number, c: number): Posn {
  const meets = 2 * Math.max(a, b, c) <= (a + b + c) * (1 + 4 * Number.EPSILON);
  const x = c === 0 ? 0 : (b * b + c * c - a * a) / (2 * c);
  return posn(x, meets ? Math.sqrt(Math.max(0, b * b - x * x)) : NaN);
}
