import { expect, test } from "vitest";
import { bricksOf, countTo, LEVELS, strengthAt } from "./levels.ts";
import { MOST, USUAL } from "./start.ts";
import { BRICK_AREA } from "./world.ts";

const TINY = { ...LEVELS[0], pattern: ["1.", ".3"] };

test("countTo starts from 0", () => {
  expect(countTo(0)).toEqual([]);
  expect(countTo(3)).toEqual([0, 1, 2]);
});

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
  expect(LEVELS.map((level) => level.number)).toEqual([1, 2, 3]);
});

test.each(LEVELS)("at every size, $name has a brick and fits in the area for bricks", (level) => {
  const fits = (brick) =>
    brick.left + brick.width <= BRICK_AREA.left + BRICK_AREA.width + 1e-9 &&
    brick.top + brick.height <= BRICK_AREA.top + BRICK_AREA.height;
  const sizes = countTo(MOST.rows).flatMap((row) =>
    countTo(MOST.columns).map((column) => ({ ...USUAL, rows: row + 1, columns: column + 1 })),
  );
  const badSizes = sizes.filter((size) => {
    const bricks = bricksOf(level, size);
    return bricks.length === 0 || !bricks.every(fits);
  });
  expect(badSizes).toEqual([]);
});
