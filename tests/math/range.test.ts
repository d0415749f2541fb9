import fc from "fast-check";
import { expect, test } from "vitest";
import { clamp, wrap } from "big-bang-ts";

test("clamp gives the nearest number in the range", () => {
  expect([-1, 5, 11].map((n) => clamp(n, 0, 10))).toEqual([0, 5, 10]);
});

test("wrap brings a number back in at the other end", () => {
  expect([-21, -1, 3, 10, 35].map((n) => wrap(n, 0, 10))).toEqual([9, 9, 3, 0, 5]);
  expect(wrap(-60, -50, 50)).toBe(40);
});

test("wrap never reaches the high end, however close the rounding", () => {
  fc.assert(
    fc.property(fc.double({ min: -1e6, max: 1e6, noNaN: true }), (value) => {
      const wrapped = wrap(value, 0, 360);
      return 0 <= wrapped && wrapped < 360;
    }),
  );
});

test("a range that is back to front is refused, and a NaN is passed on for step to report", () => {
  expect(() => clamp(0, 800, 5)).toThrow("clamp: expects at least 800 as the high end, given 5");
  expect(() => wrap(1, 5, 5)).toThrow("wrap: expects more than 5 as the high end, given 5");
  expect([clamp(NaN, 0, 1), wrap(NaN, 0, 1)]).toEqual([NaN, NaN]);
});
