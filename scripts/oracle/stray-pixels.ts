import type { Pixels } from "../../src/render/bitmap.ts";

/** Two pictures match when no more than this many pixels are strays. */
export const MOST_STRAYS = 16;

/** Of 255. */
const SLACK = 40;

/**
 * How many pixels of two opaque pictures of one size differ by more than antialiasing and a shift of
 * one pixel explain. Both are blurred; a stray lies outside the range of the other's 3 × 3 pixels.
 */
export function strayPixels(one: Pixels, other: Pixels): number {
  const { width, height } = one;
  const strays = new Set<number>();
  const isClose = (value: number, at: number): boolean =>
    Math.abs(value - (other.data[at] ?? 0)) <= SLACK;
  if (one.data.every(isClose)) return 0; // blurring cannot widen a difference
  for (const channel of [0, 1, 2]) {
    const blurred = ({ data }: Pixels): Float32Array => {
      const plane = new Float32Array(width * height).map(
        (_, pixel) => data[4 * pixel + channel] ?? 0,
      );
      return spread(plane, width, (a, b, c) => (a + b + c) / 3);
    };
    const [ours, theirs] = [blurred(one), blurred(other)];
    for (const [plane, rival] of [
      [ours, theirs],
      [theirs, ours],
    ] as const) {
      const [low, high] = [spread(rival, width, Math.min), spread(rival, width, Math.max)];
      plane.forEach((value, pixel) => {
        if (value < (low[pixel] ?? 0) - SLACK || value > (high[pixel] ?? 0) + SLACK)
          strays.add(pixel);
      });
    }
  }
  return strays.size;
}

/** Combines each value with its neighbours across, and then down. An edge is its own neighbour. */
function spread(
  plane: Float32Array,
  width: number,
  combine: (a: number, b: number, c: number) => number,
): Float32Array {
  const across = new Float32Array(plane.length);
  const down = new Float32Array(plane.length);
  for (let at = 0; at < plane.length; at += 1) {
    const left = at % width === 0 ? at : at - 1;
    const right = (at + 1) % width === 0 ? at : at + 1;
    across[at] = combine(plane[left] ?? 0, plane[at] ?? 0, plane[right] ?? 0);
  }
  for (let at = 0; at < plane.length; at += 1) {
    const above = at < width ? at : at - width;
    const below = at + width >= plane.length ? at : at + width;
    down[at] = combine(across[above] ?? 0, across[at] ?? 0, across[below] ?? 0);
  }
  return down;
}
