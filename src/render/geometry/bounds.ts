import type { Posn } from "../../math/posn.ts";
import type { Matrix } from "./matrix.ts";

/** An upright rectangle by its edges. It is empty when they have crossed. */
export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function boundsOfPoints(points: readonly Posn[]): Bounds {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return { left, top, right, bottom };
}

/** The bounds of a box once the matrix has acted on it about its top left, which is at (x, y). */
export function boundsOfBox(matrix: Matrix, width: number, height: number, x = 0, y = 0): Bounds {
  const { a, b, c, d } = matrix;
  return {
    left: x + Math.min(a, 0) * width + Math.min(c, 0) * height,
    top: y + Math.min(b, 0) * width + Math.min(d, 0) * height,
    right: x + Math.max(a, 0) * width + Math.max(c, 0) * height,
    bottom: y + Math.max(b, 0) * width + Math.max(d, 0) * height,
  };
}

export function moveBounds({ left, top, right, bottom }: Bounds, { x, y }: Posn): Bounds {
  return { left: left + x, top: top + y, right: right + x, bottom: bottom + y };
}

export function union(one: Bounds, other: Bounds): Bounds {
  return {
    left: Math.min(one.left, other.left),
    top: Math.min(one.top, other.top),
    right: Math.max(one.right, other.right),
    bottom: Math.max(one.bottom, other.bottom),
  };
}

export function intersection(one: Bounds, other: Bounds): Bounds {
  return {
    left: Math.max(one.left, other.left),
    top: Math.max(one.top, other.top),
    right: Math.min(one.right, other.right),
    bottom: Math.min(one.bottom, other.bottom),
  };
}

export function isEmpty({ left, top, right, bottom }: Bounds): boolean {
  return !(left < right && top < bottom);
}

export function contains(outer: Bounds, inner: Bounds): boolean {
  return (
    outer.left <= inner.left &&
    outer.top <= inner.top &&
    outer.right >= inner.right &&
    outer.bottom >= inner.bottom
  );
}

export function overlaps(one: Bounds, other: Bounds): boolean {
  return (
    one.left < other.right &&
    other.left < one.right &&
    one.top < other.bottom &&
    other.top < one.bottom
  );
}
