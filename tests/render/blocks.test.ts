import fc from "fast-check";
import { expect, test } from "vitest";
import { beside, color, emptyImage, overlayXY, square } from "../../src/index.ts";
import { createDisplayList, flatten } from "../../src/render/paint/list/display-list.ts";

const listOf = (image, pixelRatio) => {
  const { marks, length } = flatten("test", image, createDisplayList(), pixelRatio);
  return marks.slice(0, length);
};
const stripes = (side) =>
  beside(...Array.from({ length: 99 }, (_, at) => square(side, "solid", at % 2 ? "red" : "blue")));

test("a line of tiles takes one fill for all those of its first colour", () => {
  expect(listOf(stripes(5), 1)).toHaveLength(1 + 49);
  expect(listOf(stripes(4), 1.5)).toHaveLength(1 + 49);
});

test("no tile is put behind others whose edges would let it show", () => {
  expect(listOf(stripes(5), 1.5)).toHaveLength(99);
  expect(listOf(stripes(5), undefined)).toHaveLength(99);
});

test("joining blocks leaves the same inks showing, in the same order, at every point", () => {
  const paint = fc.constantFrom("red", "red", "blue", color(0, 0, 0, 99));
  const step = fc.constantFrom([1, 0], [1, 0], [-1, 0], [0, 1], [0, -1], [0, 0]);
  const walks = fc.array(fc.tuple(step, paint), { minLength: 1, maxLength: 30, size: "max" });
  const showing = (inks) =>
    inks.slice(
      Math.max(
        0,
        inks.findLastIndex(({ alpha }) => alpha === 255),
      ),
    );
  fc.assert(
    fc.property(walks, (walk) => {
      let [x, y] = [30, 30];
      const tiles = walk.map(([[dx, dy], ink]) => ({
        x: (x += dx),
        y: (y += dy),
        tile: square(1, "solid", ink),
      }));
      const scene = tiles.reduce((back, t) => overlayXY(t.tile, -t.x, -t.y, back), emptyImage);
      const marks = listOf(scene, 1);
      for (const at of tiles) {
        const laid = tiles
          .filter((t) => t.x === at.x && t.y === at.y)
          .map((t) => t.tile.content.ink);
        const listed = marks.filter(
          (m) => m.left <= at.x && at.x < m.right && m.top <= at.y && at.y < m.bottom,
        );
        expect(showing(listed.map((m) => m.shape.ink))).toEqual(showing(laid));
      }
      const covered = marks.flatMap((m) =>
        Array.from({ length: (m.right - m.left) * (m.bottom - m.top) }, (_, n) =>
          [m.left + (n % (m.right - m.left)), m.top + Math.floor(n / (m.right - m.left))].join(),
        ),
      );
      expect(new Set(covered)).toEqual(new Set(tiles.map((t) => [t.x, t.y].join())));
    }),
    { numRuns: 500 },
  );
});
