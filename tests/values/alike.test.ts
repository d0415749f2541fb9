import fc from "fast-check";
import { expect, test } from "vitest";
import { beside, circle, label, square } from "../../src/index.ts";
import { isEqual } from "../../src/values/differences.ts";
import { alike } from "../../src/values/alike.ts";

test("a copy of plain data is alike", () => {
  fc.assert(fc.property(fc.jsonValue(), (value) => alike(value, structuredClone(value))));
});

test.each([
  [{ a: [1, { b: 2 }] }, { a: [1, { b: 3 }] }],
  [[1], [1, 2]],
  [{ a: 1 }, { a: 1, b: 2 }],
  [{ a: undefined }, { b: undefined }],
  [{}, []],
  [{ a: null }, { a: {} }],
  [Array(1), [1]],
  [/a/, /b/],
  [new Map([[1, 2]]), new Map([[2, 1]])],
  [circle(1, "solid", "red"), circle(1, "solid", "blue")],
  [new Set([1]), new Set([2])],
  [new Date(1), new Date(2)],
])("%o is not the same as %o, either way round", (one, other) => {
  expect([alike(one, other), alike(other, one)]).toEqual([false, false]);
});

test("data that holds itself is compared to the end", () => {
  const ring = (n) => {
    const node = { n, self: {} };
    return Object.assign(node, { self: node });
  };
  expect([alike(ring(1), ring(1)), alike(ring(1), ring(2))]).toEqual([true, false]);
});

test("it gives up on a value that has been rebuilt in very many places", () => {
  const crowd = () => Array.from({ length: 30_000 }, (_, x) => ({ x }));
  expect([alike(crowd(), crowd()), isEqual(crowd(), crowd())]).toEqual([false, true]);
});

test("images are alike when built alike, and equal when they look the same", () => {
  const tile = () => square(2, "solid", "red");
  expect(alike([tile()], [label("tile", tile())])).toBe(true);
  const [left, right] = [
    beside(beside(tile(), tile()), tile()),
    beside(tile(), beside(tile(), tile())),
  ];
  expect([alike(left, right), isEqual(left, right)]).toEqual([false, true]);
});

test("what is alike is equal", () => {
  const value = fc.anything({
    values: [fc.constantFrom(0, NaN, null)],
    key: fc.constantFrom("a", "b"),
    maxKeys: 2,
    maxDepth: 2,
    withMap: true,
    withSet: true,
  });
  fc.assert(
    fc.property(value, value, (a, b) => !alike(a, b) || isEqual(a, b)),
    { numRuns: 3000 },
  );
});
