import fc from "fast-check";
import { expect, test } from "vitest";
import {
  beside,
  checkError,
  checkExpect,
  checkSatisfied,
  checkWithin,
  emptyScene,
  isEqual,
  placeImage,
  rectangle,
  square,
  text,
} from "big-bang-ts";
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
  [
    { art: red },
    { art: square(10, "solid", "blue") },
    "Their pixels differ. Place: 100 pixels differ, within the 10 × 10 box whose top left is (0, 0). Color: most often it is red where blue was expected.",
  ],
  [
    placeImage(red, 20, 20, emptyScene(50, 50)),
    placeImage(red, 23, 20, emptyScene(50, 50)),
    "What is drawn there is 3 pixels too far left.",
  ],
  [text("10", 20, "red"), text("12", 20, "red"), 'Text: it says "10" where "12" was expected.'],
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

test("isEqual is true just where checkExpect passes", () => {
  const small = fc.jsonValue({ maxDepth: 2 });
  const pairs = fc.oneof(fc.tuple(small, small), fc.clone(small, 2));
  fc.assert(
    fc.property(pairs, ([a, b]) => {
      if (isEqual(a, b)) checkExpect(a, b);
      else expect(() => checkExpect(a, b)).toThrow("was expected");
    }),
  );
  expect(isEqual([beside(red, red)], [rectangle(20, 10, "solid", "red")])).toBe(true);
});

test("isEqual takes no third argument for a tolerance", () => {
  expect(Reflect.apply(isEqual, undefined, [1, 2, 5])).toBe(false);
  expect([1].some(isEqual)).toBe(false); // the list [1] would count as the number 1
});

const die = (): never => {
  throw new Error("no lives left");
};
const isEven = (n: number) => n % 2 === 0;

test("checkError passes on an error, and checkSatisfied on true", () => {
  expect(() => {
    checkError(die);
    checkError(die, "no lives left");
    checkSatisfied(4, isEven);
  }).not.toThrow();
});

test.each<[() => void, string]>([
  [() => checkError(() => 3), "checkError: the code gave 3, but an error was expected."],
  [() => checkError(die, "won"), 'the error says "no lives left", but "won" was expected.'],
  [() => checkError(die, "no lives"), "Give the whole message, or none."],
  [() => checkError(die, ""), 'but "" was expected'],
  [() => checkError(die, /lives/ as never), "expects a string as the message"],
  [() => checkError(3 as never), "given 3. Put () => before the code that should fail."],
  [() => checkError(() => die), "Call the function"],
  [() => checkError(() => new Error("no")), "Write throw before the error"],
  [() => checkError(() => Promise.resolve()), "does not wait for a promise"],
  [() => checkSatisfied(3, isEven), "the actual value is 3, which does not satisfy isEven."],
  [
    () => checkSatisfied([3], (list) => list.length > 1),
    "[3], which does not satisfy the condition.",
  ],
  [
    () => checkSatisfied(4, isEven(4) as never),
    "given true. Give a function's name without calling it",
  ],
  [
    () => checkSatisfied(4, (() => {}) as never),
    "returned nothing for 4. It must return true or false.",
  ],
  [() => checkSatisfied(4, ((n: number) => n) as never), "the condition returned 4 for 4."],
  [() => checkSatisfied(4, die), "no lives left"],
])("checkError and checkSatisfied say what is wrong (%#)", (check, words) => {
  expect(check).toThrow(words);
});
