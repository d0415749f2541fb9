import fc from "fast-check";
import { expect, test } from "vitest";
import { boxAround, boxesOverlap, centerOf, circleHitsBox, posn, sidesHit } from "big-bang-ts";

const BRICK = { left: 0, top: 0, width: 60, height: 20 };
const point = fc.record({
  x: fc.integer({ min: -50, max: 100 }),
  y: fc.integer({ min: -50, max: 100 }),
});
const box = fc.tuple(point, fc.nat(80), fc.nat(80)).map((parts) => boxAround(...parts));

test("a box is centred on its point", () => {
  expect(boxAround(posn(50, 50), 222, 90)).toEqual({ left: -61, top: 5, width: 222, height: 90 });
  fc.assert(fc.property(point, (at) => void expect(centerOf(boxAround(at, 7, 4))).toEqual(at)));
});

test("boxes that only touch do not overlap", () => {
  expect(boxesOverlap(BRICK, { ...BRICK, left: 60 })).toBe(false);
  expect(boxesOverlap(BRICK, { ...BRICK, left: 59 })).toBe(true);
  expect(boxesOverlap(BRICK, { ...BRICK, top: -20 })).toBe(false);
});

test("overlap is symmetric", () => {
  fc.assert(fc.property(box, box, (a, b) => boxesOverlap(a, b) === boxesOverlap(b, a)));
});

test("a circle misses a corner that its bounding box would hit", () => {
  expect(boxesOverlap(boxAround(posn(67, 27), 16, 16), BRICK)).toBe(true);
  expect(circleHitsBox(posn(67, 27), 8, BRICK)).toBe(false);
});

test.each([
  [posn(-5, 10), ["left"]],
  [posn(65, 10), ["right"]],
  [posn(30, -5), ["top"]],
  [posn(1, 25), ["bottom"]],
  [posn(-3, -3), ["left", "top"]],
  [posn(63, 23), ["right", "bottom"]],
  [posn(30, 17), ["bottom"]],
  [posn(30, 28), []],
])("a circle at %o hits %o", (center, sides) => {
  expect(sidesHit(center, 8, BRICK)).toEqual(sides);
});

test("a circle hits a side exactly when it hits the box", () => {
  fc.assert(
    fc.property(point, fc.nat(30), box, (center, radius, target) => {
      expect(sidesHit(center, radius, target).length > 0).toBe(
        circleHitsBox(center, radius, target),
      );
    }),
  );
});
