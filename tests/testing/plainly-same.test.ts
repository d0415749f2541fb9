import fc from "fast-check";
import { expect, test } from "vitest";
import { isPlainlySame } from "../../src/tools/testing/check/plainly-same.ts";

test("a copy of plain data is plainly the same", () => {
  fc.assert(fc.property(fc.jsonValue(), (value) => isPlainlySame(value, structuredClone(value))));
});

test.each([
  [{ a: [1, { b: 2 }] }, { a: [1, { b: 3 }] }],
  [[1], [1, 2]],
  [{ a: 1 }, { a: 1, b: 2 }],
  [{ a: undefined }, { b: undefined }],
  [{}, []],
  [new Set([1]), new Set([2])],
  [new Date(1), new Date(2)],
])("%o is not the same as %o, either way round", (one, other) => {
  expect([isPlainlySame(one, other), isPlainlySame(other, one)]).toEqual([false, false]);
});

test("it gives up on data that holds itself", () => {
  const [one, other] = [{}, {}];
  [one.self, other.self] = [one, other];
  expect(isPlainlySame(one, other)).toBe(false);
});
