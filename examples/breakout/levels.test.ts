import { expect, test } from "vitest";
import { bricksOf, levelAt, LEVELS, strengthAt } from "./levels.ts";
import { USUAL } from "./settings.ts";

const TINY = { ...LEVELS[0], pattern: ["1.", ".3"] };

test("a pattern is read by fractions of its size", () => {
  expect(strengthAt(TINY, 0.25, 0.25)).toBe(1);
  expect(strengthAt(TINY, 0.75, 0.25)).toBe(0);
  expect(strengthAt(TINY, 0.75, 0.75)).toBe(3);
});

test("each digit of a pattern becomes a brick in full health", () => {
  expect(bricksOf(TINY, { ...USUAL, rows: 2, columns: 2 })).toEqual([
    { left: 20, top: 76, width: 300, height: 22, row: 0, strength: 1, health: 1 },
    { left: 320, top: 98, width: 300, height: 22, row: 1, strength: 3, health: 3 },
  ]);
});

test("the first level has a brick in every row and column", () => {
  expect(bricksOf(LEVELS[0], USUAL)).toHaveLength(60);
  expect(bricksOf(LEVELS[0], { ...USUAL, rows: 3, columns: 7 })).toHaveLength(21);
});

test("the levels are numbered from 1, in order", () => {
  expect([1, 2, 3].map(levelAt)).toEqual(LEVELS);
  expect(() => levelAt(4)).toThrow("levelAt: there is no level 4");
});
