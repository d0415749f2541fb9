import { expectBox, expectPoint, expectQuantity } from "./arguments.ts";
import type { Box } from "./box.ts";
import type { Posn } from "./posn.ts";

/** A side of a box. */
export type Side = "left" | "right" | "top" | "bottom";

/**
 * Do two boxes overlap? Boxes that only touch do not.
 *
 * @example
 * ```ts
 * const car = boxAround(posn(50, 50), 222, 90);
 * checkExpect(boxesOverlap(car, boxAround(posn(0, 0), 40, 40)), true);
 * ```
 */
export function boxesOverlap(a: Box, b: Box): boolean {
  expectBox("boxesOverlap", "the first argument", a);
  expectBox("boxesOverlap", "the second argument", b);
  return (
    a.left < b.left + b.width &&
    b.left < a.left + a.width &&
    a.top < b.top + b.height &&
    b.top < a.top + a.height
  );
}

/**
 * Does a circle overlap a box? A circle that only touches it does not.
 *
 * @example
 * ```ts
 * const brick = { left: 0, top: 0, width: 60, height: 20 };
 * checkExpect(circleHitsBox(posn(30, 25), 8, brick), true);
 * checkExpect(circleHitsBox(posn(67, 27), 8, brick), false);
 * ```
 */
export function circleHitsBox(center: Posn, radius: number, box: Box): boolean {
  return hits("circleHitsBox", center, radius, box);
}

function hits(caller: string, center: Posn, radius: number, box: Box): boolean {
  expectPoint(caller, "the center", center);
  expectQuantity(caller, "the radius", radius);
  expectBox(caller, "the third argument", box);
  const across = Math.max(box.left - center.x, center.x - (box.left + box.width));
  const down = Math.max(box.top - center.y, center.y - (box.top + box.height));
  if (across < 0 && down < 0) return true; // the centre is inside
  const gapX = Math.max(across, 0);
  const gapY = Math.max(down, 0);
  return gapX * gapX + gapY * gapY < radius * radius;
}

/**
 * The sides of a box that a circle hits: none for a miss, two at a corner, and otherwise one.
 * A circle whose centre is inside the box hits the nearest side.
 *
 * @example
 * ```ts
 * const brick = { left: 0, top: 0, width: 60, height: 20 };
 * checkExpect(sidesHit(posn(30, 25), 8, brick), ["bottom"]);
 * checkExpect(sidesHit(posn(63, 23), 8, brick), ["right", "bottom"]);
 * ```
 */
export function sidesHit(center: Posn, radius: number, box: Box): readonly Side[] {
  if (!hits("sidesHit", center, radius, box)) return [];
  const [across, beyondX] = nearerEnd(center.x, box.left, box.width, "left", "right");
  const [down, beyondY] = nearerEnd(center.y, box.top, box.height, "top", "bottom");
  if ((beyondX > 0 && beyondY > 0) || beyondX === beyondY) return [across, down];
  return beyondX > beyondY ? [across] : [down];
}

/** The end of a span that `at` is nearer to, and how far beyond that end it is (negative inside). */
function nearerEnd(
  at: number,
  start: number,
  length: number,
  low: Side,
  high: Side,
): [Side, number] {
  return at < start + length / 2 ? [low, start - at] : [high, at - (start + length)];
}
