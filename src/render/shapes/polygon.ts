import { posn, type Posn } from "../../math/posn.ts";
import { expectList, expectNumber, wrongArgument } from "../../messages/arguments.ts";
import type { ImageColor } from "../color.ts";
import type { Bend, Corner } from "../content.ts";
import { boundsOfPoints } from "../geometry/bounds.ts";
import { picture, type Image, type Picture } from "../image.ts";
import { shapeInk, type Ink, type Mode } from "../ink.ts";
import type { Pen } from "../pen.ts";

/** A corner of a polygon that bends the edge coming in (left) and the edge going out (right). */
export interface PulledPoint extends Posn {
  readonly leftPull: number;
  readonly leftAngle: number;
  readonly rightPull: number;
  readonly rightAngle: number;
}

/**
 * The polygon with these corners, in a box that just holds them.
 *
 * @example
 * ```ts
 * const kite = polygon([posn(20, 0), posn(40, 15), posn(20, 55), posn(0, 15)], "solid", "teal");
 * checkExpect(imageHeight(kite), 55);
 * ```
 */
export function polygon(
  points: readonly (Posn | PulledPoint)[],
  mode: Mode,
  color: ImageColor | Pen,
): Image {
  return polygonThrough(expectCorners("polygon", points), shapeInk("polygon", mode, color));
}

/**
 * A polygon's corner whose edges leave it at an angle, each for a share of its length.
 *
 * @example
 * ```ts
 * const tip = pulledPoint(0.5, 40, 30, 0, 0.5, -40);
 * const dome = polygon([posn(0, 40), tip, posn(60, 40)], "solid", "tomato");
 * checkExpect(imageWidth(dome), 60);
 * ```
 */
export function pulledPoint(
  leftPull: number,
  leftAngle: number,
  x: number,
  y: number,
  rightPull: number,
  rightAngle: number,
): PulledPoint {
  const point = { leftPull, leftAngle, x, y, rightPull, rightAngle };
  for (const [field, value] of Object.entries(point)) expectNumber("pulledPoint", field, value);
  return point;
}

/** The polygon with these corners, moved so that its box starts at (0, 0). */
export function polygonThrough(corners: readonly Corner[], ink: Ink): Picture {
  const { left, top, right, bottom } = boundsOfPoints(corners);
  const moved = corners.map((corner) => ({ ...corner, x: corner.x - left, y: corner.y - top }));
  return picture({ kind: "polygon", ink, corners: moved }, right - left, bottom - top);
}

/** Reads an argument that has to be a polygon's points. */
export function expectCorners(caller: string, points: readonly Posn[]): readonly Corner[] {
  expectList(caller, "the points", points);
  if (points.length < 3) throw wrongArgument(caller, "at least three posns", "the points", points);
  return Array.from(points, (point, index) => {
    const corner = expectPosn(caller, `point number ${index + 1}`, point);
    if (!("leftPull" in point)) return corner;
    const { leftPull, leftAngle, rightPull, rightAngle } = point as PulledPoint;
    const before = expectBend(caller, "left", leftAngle, leftPull);
    return { ...corner, before, after: expectBend(caller, "right", rightAngle, rightPull) };
  });
}

/** Reads an argument that has to be a posn, and leaves behind any other fields that it has. */
export function expectPosn(caller: string, role: string, given: unknown): Posn {
  const { x = NaN, y = NaN } = (given ?? {}) as Partial<Posn>;
  if (Number.isFinite(x) && Number.isFinite(y)) return posn(x, y);
  throw wrongArgument(caller, "a posn", role, given);
}

/** Reads an angle and a pull. */
export function expectBend(caller: string, which: string, angle: number, pull: number): Bend {
  expectNumber(caller, `the ${which} angle`, angle);
  expectNumber(caller, `the ${which} pull`, pull);
  return { angle, pull };
}
