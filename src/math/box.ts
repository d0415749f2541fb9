import { expectBox, expectPoint, expectQuantity } from "./arguments.ts";
import { posn, type Posn } from "./posn.ts";

/** An upright rectangle in a scene. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/**
 * The box of this size with its middle at `center`, which is where `placeImage` puts an image.
 *
 * @example
 * ```ts
 * checkExpect(boxAround(posn(50, 50), 20, 10), { left: 40, top: 45, width: 20, height: 10 });
 * ```
 */
export function boxAround(center: Posn, width: number, height: number): Box {
  expectPoint("boxAround", "the center", center);
  expectQuantity("boxAround", "the width", width);
  expectQuantity("boxAround", "the height", height);
  return { left: center.x - width / 2, top: center.y - height / 2, width, height };
}

/**
 * The middle of a box.
 *
 * @example
 * ```ts
 * checkExpect(centerOf({ left: 40, top: 45, width: 20, height: 10 }), posn(50, 50));
 * ```
 */
export function centerOf(box: Box): Posn {
  expectBox("centerOf", "the argument", box);
  return posn(box.left + box.width / 2, box.top + box.height / 2);
}
