import { expectPoint, expectQuantity } from "./arguments.ts";
import { atan2Degrees } from "./trigonometry.ts";

/** A point, or a move from one point to another. `x` grows to the right and `y` downwards. */
export interface Posn {
  readonly x: number;
  readonly y: number;
}

/**
 * The point that is `x` from the left and `y` from the top.
 *
 * @example
 * ```ts
 * checkExpect(posn(3, 4), { x: 3, y: 4 });
 * ```
 */
export function posn(x: number, y: number): Posn {
  return { x, y };
}

/**
 * The point `a` moved by `b`.
 *
 * @example
 * ```ts
 * checkExpect(addPosn(posn(10, 20), posn(1, -2)), posn(11, 18));
 * ```
 */
export function addPosn(a: Posn, b: Posn): Posn {
  expectPoint("addPosn", "the first argument", a);
  expectPoint("addPosn", "the second argument", b);
  return posn(a.x + b.x, a.y + b.y);
}

/**
 * The move that leads from `b` to `a`.
 *
 * @example
 * ```ts
 * checkExpect(subtractPosn(posn(11, 18), posn(10, 20)), posn(1, -2));
 * ```
 */
export function subtractPosn(a: Posn, b: Posn): Posn {
  expectPoint("subtractPosn", "the first argument", a);
  expectPoint("subtractPosn", "the second argument", b);
  return posn(a.x - b.x, a.y - b.y);
}

/**
 * A move made `factor` times as long. The factor comes first, as in `scale`.
 *
 * @example
 * ```ts
 * checkExpect(scalePosn(3, posn(1, -2)), posn(3, -6));
 * ```
 */
export function scalePosn(factor: number, move: Posn): Posn {
  expectQuantity("scalePosn", "the factor", factor);
  expectPoint("scalePosn", "the move", move);
  return posn(factor * move.x, factor * move.y);
}

/**
 * How far apart two points are.
 *
 * @example
 * ```ts
 * checkExpect(distance(posn(1, 1), posn(4, 5)), 5);
 * ```
 */
export function distance(a: Posn, b: Posn): number {
  expectPoint("distance", "the first argument", a);
  expectPoint("distance", "the second argument", b);
  const [across, down] = [a.x - b.x, a.y - b.y];
  return Math.sqrt(across * across + down * down);
}

/**
 * The direction of a move in degrees, above −180 and at most 180: 0 is right and 90 is down.
 * It undoes `posn(cosDegrees(angle), sinDegrees(angle))`. `rotate` turns the other way, so
 * `rotate(-angleOf(velocity), arrow)` points an arrow along a velocity.
 *
 * @example
 * ```ts
 * checkExpect(angleOf(posn(5, 5)), 45);
 * ```
 */
export function angleOf(move: Posn): number {
  expectPoint("angleOf", "the move", move);
  return atan2Degrees(move.y, move.x);
}
