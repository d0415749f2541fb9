import { posn, type Posn } from "big-bang-ts";
import type { Exercise } from "big-bang-ts/course";
import fc from "fast-check";
import { numbersAround } from "./boundaries.ts";
import { anyBricks } from "./breakout-data.ts";

type Bricks = readonly Posn[];

/** The brick, this much further down. */
function down(pixels: number, brick: Posn): Posn {
  return posn(brick.x, brick.y + pixels);
}

const countAbove: Exercise<[Bricks, number], number> = {
  name: "countAbove",
  solution: (bricks, y) => bricks.filter((brick) => brick.y < y).length,
  inputs: fc.tuple(anyBricks, numbersAround([40, 60, 80], 0, 120)),
  faults: {
    "Try a list with more bricks on one side of y than on the other.": (bricks, y) =>
      bricks.filter((brick) => brick.y > y).length,
    "Try a brick that is exactly at y.": (bricks, y) =>
      bricks.filter((brick) => brick.y <= y).length,
    "Try a brick that does not count, followed by one that does.": (bricks, y) => {
      const stop = bricks.findIndex((brick) => brick.y >= y);
      return stop === -1 ? bricks.length : stop;
    },
  },
};

const lower: Exercise<[Bricks], Bricks> = {
  name: "lower",
  solution: (bricks) => bricks.map((brick) => down(20, brick)),
  inputs: fc.tuple(anyBricks),
  faults: {
    "Try one brick. Does y grow or shrink on the way down?": (bricks) =>
      bricks.map((brick) => down(-20, brick)),
    "Try two bricks, and check both.": (bricks) =>
      bricks.map((brick, place) => (place === 0 ? down(20, brick) : brick)),
    "Try a brick that is not near the ceiling.": (bricks) =>
      bricks.map((brick) => posn(brick.x, 20)),
  },
};

const lowestY: Exercise<[Bricks], number> = {
  name: "lowestY",
  solution: (bricks) => Math.max(0, ...bricks.map((brick) => brick.y)),
  inputs: fc.tuple(anyBricks),
  faults: {
    "Try the empty list.": (bricks) => Math.max(...bricks.map((brick) => brick.y)),
    "Try bricks at different heights. Which y is lowest on the screen?": (bricks) =>
      bricks.length === 0 ? 0 : Math.min(...bricks.map((brick) => brick.y)),
    "Try a list whose lowest brick is not the first.": (bricks) => bricks[0]?.y ?? 0,
    "Try a list whose lowest brick is not the last.": (bricks) => bricks.at(-1)?.y ?? 0,
  },
};

export default [countAbove, lower, lowestY];
