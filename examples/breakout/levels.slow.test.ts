import { makeBy } from "fp-ts/lib/ReadonlyArray.js";
import { expect, test } from "vitest";
import { bricksOf, LEVELS } from "./levels.ts";
import { MOST, USUAL } from "./settings.ts";
import { BRICK_AREA } from "./world.ts";

test.each(LEVELS)("at every size, $name has a brick and fits in the area for bricks", (level) => {
  const fits = (brick) =>
    brick.left + brick.width <= BRICK_AREA.left + BRICK_AREA.width + 1e-9 &&
    brick.top + brick.height <= BRICK_AREA.top + BRICK_AREA.height;
  const sizes = makeBy(MOST.rows, (row) =>
    makeBy(MOST.columns, (column) => ({ ...USUAL, rows: row + 1, columns: column + 1 })),
  ).flat();
  const badSizes = sizes.filter((size) => {
    const bricks = bricksOf(level, size);
    return bricks.length === 0 || !bricks.every(fits);
  });
  expect(badSizes).toEqual([]);
});
