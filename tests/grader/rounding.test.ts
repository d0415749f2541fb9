import { expect, test } from "vitest";
import { areNear } from "../../src/tools/grader/exercises/rounding.ts";

test.each([
  [0.1 + 0.2, 0.3, true],
  [{ at: [0.1 * 3 * 10] }, { at: [3] }, true],
  [0.30001, 0.3, false],
  [1e-20, 2e-20, false],
  [2 ** 50, 2 ** 50 + 1, false],
  [Infinity, 1e308, false],
  [NaN, 1, false],
  [[0.1 + 0.2, "a"], [0.3, "b"], false],
])("is %j only a rounding of %j? %s", (answer, right, isNear) => {
  expect(areNear(answer, right)).toBe(isNear);
});
