import { circle, emptyImage, overlay, type Image } from "big-bang-ts";
import type { Exercise } from "big-bang-ts/course";
import fc from "fast-check";
import { anyScore, anyTable, tableOf, type Table } from "./high-scores.ts";

/** The whole numbers from 1 to `last`. */
function upTo(last: number): readonly number[] {
  return Array.from({ length: last }, (_, index) => index + 1);
}

/** Blue rings with one centre and these radii. */
function rings(radii: readonly number[]): Image {
  return radii.reduce(
    (inner, radius) => overlay(inner, circle(radius, "outline", "blue")),
    emptyImage,
  );
}

const bricksIn: Exercise<[number], number> = {
  name: "bricksIn",
  solution: (rows) => (rows * (rows + 1)) / 2,
  inputs: fc.tuple(fc.nat(20)),
  faults: {
    "Try the smallest natural number.": (rows) => Math.max(1, bricksIn.solution(rows)),
    "Try more than one row.": (rows) => rows,
    "Try three rows or more.": (rows) => Math.max(0, rows + (rows - 1)),
  },
};

const countUp: Exercise<[number], readonly number[]> = {
  name: "countUp",
  solution: upTo,
  inputs: fc.tuple(fc.nat(12)),
  faults: {
    "Try the smallest natural number.": (last) => (last === 0 ? [0] : upTo(last)),
    "Try a list that is long enough to have an order.": (last) => upTo(last).toReversed(),
    "Try a list with something between its ends.": (last) =>
      last < 2 ? upTo(last) : [last - 1, last],
  },
};

const ripples: Exercise<[number], Image> = {
  name: "ripples",
  solution: (count) => rings(upTo(count).map((n) => 10 * n)),
  inputs: fc.tuple(fc.nat(6)),
  faults: {
    "Try the smallest natural number.": (count) => ripples.solution(Math.max(1, count)),
    "Try two circles. Are they the same size?": (count) => rings(upTo(count).map(() => 10)),
    "Write out a whole picture of more than one circle.": (count) =>
      rings(count === 0 ? [] : [10 * count]),
  },
};

const addScore: Exercise<[number, Table], Table> = {
  name: "addScore",
  solution: (score, table) => tableOf([score, ...table]),
  inputs: fc.tuple(anyScore, anyTable),
  faults: {
    "Try a score that beats none of the others.": (score, table) =>
      table.some((other) => other <= score) ? tableOf([score, ...table]) : table,
    "Try a score that is not the best.": (score, table) =>
      tableOf([score, ...table.filter((other) => other <= score)]),
    "Try a score that beats some of the others.": (score, table) => [
      ...table.filter((other) => other >= score),
      score,
      ...table.filter((other) => other < score).slice(1),
    ],
    "Try a score that is in the table already.": (score, table) =>
      table.includes(score) ? table : tableOf([score, ...table]),
  },
};

export default [bricksIn, countUp, ripples, addScore];
