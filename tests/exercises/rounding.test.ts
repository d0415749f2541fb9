import { expect, test } from "vitest";
import { isRight } from "../../src/tools/exercises/outcome.ts";
import { areNear } from "../../src/tools/exercises/rounding.ts";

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

test("a right answer may be rounded otherwise than the solution's", () => {
  const toF = { name: "toF", solution: (c) => c * 1.8 + 32 };
  expect((37 * 9) / 5 + 32).not.toBe(toF.solution(37));
  expect(isRight(toF, [37], (37 * 9) / 5 + 32, toF.solution(37))).toBe(true);
  expect(isRight(toF, [37], 98.61, toF.solution(37))).toBe(false);
});
