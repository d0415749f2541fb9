import fc from "fast-check";
import { expect, test } from "vitest";
import { createWorldRows } from "../../src/tools/debugger/model/world-rows.ts";
import { circle } from "../../src/index.ts";
import { unfolded } from "./unfolded.ts";

const marks = (world: unknown, before: unknown) =>
  unfolded(world, before)
    .filter((row) => row.change !== undefined && row.depth > 0)
    .map((row) => [row.name, row.change, row.was].filter(Boolean).join(" "));

test("a changed field is marked with what it was, and its record unfolds by itself", () => {
  const rows = createWorldRows().rows(
    { ball: { x: 2, y: 5 }, n: 1 },
    { ball: { x: 1, y: 5 }, n: 1 },
  );
  expect(rows.map(({ name, change, was }) => [name, change, was])).toEqual([
    ["world", "changed", undefined],
    ["ball", "changed", undefined],
    ["x", "changed", "1"],
    ["y", undefined, undefined],
    ["n", undefined, undefined],
  ]);
});

test("a value that is built again the same is not marked", () => {
  fc.assert(
    fc.property(
      fc.clone(fc.anything({ withMap: true, withSet: true, withDate: true }), 2),
      ([a, b]) => {
        expect(createWorldRows().rows([a], [b])[0].change).toBeUndefined();
      },
    ),
  );
  const dot = (radius: number) => ({ dot: circle(radius, "solid", "red") });
  expect(marks(dot(5), dot(5))).toEqual([]);
  expect(marks(dot(5), dot(4))).toEqual(["dot changed an image (8 × 8)"]);
});

test("an item that comes or goes is marked alone", () => {
  expect(marks([1, 3, 4], [1, 2, 3, 4])).toEqual(["1 removed"]);
  expect(marks([0, 1, 2], [1, 2])).toEqual(["0 added"]);
  expect(marks(new Set("ac"), new Set("abc"))).toEqual(["1 removed"]);
  expect(marks(new Map([["a", 2]]), new Map([["b", 2]]))).toEqual(['"b" removed', '"a" added']);
  expect(marks({ keys: [] }, { keys: ["a"] })).toEqual(["keys changed", "0 removed"]);
});

test("instances, Maps, Sets, images and odd numbers are each shown for what they are", () => {
  class Ship {
    fuel = -0;
  }
  const dot = circle(5, "solid", "red");
  const rows = unfolded({ ship: new Ship(), map: new Map([[1, 2n]]), set: new Set([null]), dot });
  expect(rows.map((row) => `${row.name}: ${row.text}`)).toEqual([
    "world: 4 fields",
    "ship: Ship",
    "fuel: -0",
    "map: Map of 1 item",
    "1: 2n",
    "set: Set of 1 item",
    "0: null",
    "dot: an image (10 × 10)",
  ]);
  expect(rows.at(-1).picture).toBe(dot);
});

test("a million items are listed in ranges, of which the changed one is marked", () => {
  const before = Array(1_000_000).fill(0);
  const [now, tree] = [before.with(123_456, 7), createWorldRows()];
  for (let level = 0; level < 2; level += 1) {
    tree.unfold(tree.rows(now, before).findLast((row) => row.change).id, true);
  }
  const rows = tree.rows(now, before);
  expect(rows).toHaveLength(301);
  const marked = rows.filter((row) => row.change).map((row) => row.name);
  expect(marked).toEqual(["world", "120000 … 129999", "123400 … 123499", "123456"]);
});

test("no two rows share an id", () => {
  fc.assert(
    fc.property(fc.anything({ withMap: true, withSet: true }), fc.anything(), (now, before) => {
      const ids = unfolded([now], [before]).map((row) => row.id);
      expect(new Set(ids).size).toBe(ids.length);
    }),
  );
});
