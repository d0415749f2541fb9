import fc, { type Arbitrary } from "fast-check";

/** Whole numbers from `min` to `max`. Half are on a boundary or next to one, where faults hide. */
export function numbersAround(
  boundaries: readonly number[],
  min: number,
  max: number,
): Arbitrary<number> {
  const near = boundaries.flatMap((boundary) => [boundary - 1, boundary, boundary + 1]);
  return fc.oneof(
    fc.integer({ min, max }),
    fc.constantFrom(...near.filter((n) => min <= n && n <= max)),
  );
}
