import fc from "fast-check";
import { expect, test } from "vitest";
import { beside, checkExpect, checkWithin, rectangle, square } from "big-bang-ts";
import { longList } from "../support/programs.ts";

const red = square(10, "solid", "red");

test("any data is the same as its copy", () => {
  const data = fc.anything({ withMap: true, withSet: true, withDate: true, withBigInt: true });
  fc.assert(fc.property(data, (value) => checkExpect(value, structuredClone(value))));
});

test.each<[unknown, unknown, string]>([
  [1, 2, "checkExpect: the actual value is 1, but 2 was expected."],
  [
    { a: [1, { b: 2 }], c: 1 },
    { a: [1, { b: 3 }], c: 2 },
    "actual.a[1].b is 2, but 3 was expected.",
  ],
  [[1], [1, 2], "actual.length is 1, but 2 was expected."],
  [{}, { a: 1 }, "actual.a is undefined, but 1 was expected."],
  [[], {}, "is [], but {} was expected."],
  [new Map([["a", 1]]), new Map([["a", 2]]), 'actual.get("a") is 1, but 2'],
  [new Set([[1]]), new Set([[2]]), "is Set {[1]}, but Set {[2]}"],
  [new Date(1), new Date(2), "is Date(1), but Date(2)"],
  [0.1 + 0.2, 0.3, "compare them with checkWithin."],
  [`${"x".repeat(80)}a`, `${"x".repeat(80)}b`, 'From index 80, they go on "a" and "b".'],
  [{ art: red }, { art: square(10, "solid", "blue") }, "Their pixels differ."],
  [longList(1), longList(2), ".first is 1, but 2 was expected."],
])("the first difference is named (%#)", (actual, expected, words) => {
  expect(() => checkExpect(actual, expected)).toThrow(words);
});

test("what a student cannot see makes no difference", () => {
  const loop = () => ((self: Record<string, unknown>) => (self.self = self))({});
  expect(() => {
    checkExpect(-0, 0);
    checkExpect(new Set([[1], [2]]), new Set([[2], [1]]));
    checkExpect([beside(red, red)], [rectangle(20, 10, "solid", "red")]);
    checkExpect(loop(), loop());
  }).not.toThrow();
});

test("checkWithin allows each number its delta, and no more", () => {
  checkWithin({ x: [1.05] }, { x: [1] }, 0.1);
  expect(() => checkWithin({ x: [1.2] }, { x: [1] }, 0.1)).toThrow(
    "actual.x[0] is 1.2, but 1 (within 0.1) was expected.",
  );
  expect(() => checkWithin(NaN, 1, 0.1)).toThrow("is NaN");
  expect(() => checkWithin(1, 1, -1)).toThrow("a non-negative number as the delta");
});
