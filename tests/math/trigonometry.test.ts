import fc from "fast-check";
import { expect, test } from "vitest";
import { angleOf, cosDegrees, posn, sinDegrees } from "big-bang-ts";

const angle = fc.integer({ min: -720_000, max: 720_000 }).map((n) => n / 1000);

test("sine and cosine agree with the engine's own to 14 places", () => {
  fc.assert(
    fc.property(angle, (degrees) => {
      expect(sinDegrees(degrees)).toBeCloseTo(Math.sin((degrees * Math.PI) / 180), 14);
      expect(cosDegrees(degrees)).toBeCloseTo(Math.cos((degrees * Math.PI) / 180), 14);
    }),
    { numRuns: 2000 },
  );
});

test("the angles that a student knows by heart are exact, and never -0", () => {
  expect([0, 30, 90, 150, 180, 270, 360, -180].map(sinDegrees)).toEqual([
    0, 0.5, 1, 0.5, 0, -1, 0, 0,
  ]);
  expect([0, 60, 90, 180, 270, -90].map(cosDegrees)).toEqual([1, 0.5, 0, -1, 0, 0]);
  expect(sinDegrees(45)).toBe(cosDegrees(45));
});

test("angleOf undoes cosine and sine", () => {
  fc.assert(
    fc.property(fc.integer({ min: -179_999, max: 180_000 }), (thousandths) => {
      const degrees = thousandths / 1000;
      expect(angleOf(posn(cosDegrees(degrees), sinDegrees(degrees)))).toBeCloseTo(degrees, 11);
    }),
    { numRuns: 2000 },
  );
});

test("right is 0, down is 90, left is 180, up is -90, and no move at all is 0", () => {
  const moves = [posn(3, 0), posn(0, 3), posn(-3, -0), posn(0, -3), posn(0, 0), posn(-2, -2)];
  expect(moves.map(angleOf)).toEqual([0, 90, 180, -90, 0, -135]);
});
