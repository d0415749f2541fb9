import { expect, test } from "vitest";
import {
  boxAround,
  boxesOverlap,
  circleHitsBox,
  distance,
  isHeld,
  noKeys,
  posn,
  scalePosn,
  sidesHit,
  square,
  wrap,
} from "big-bang-ts";

const [AT, BOX] = [posn(1, 1), boxAround(posn(0, 0), 5, 5)];

test.each([
  [
    boxesOverlap,
    [BOX, { x: 0, y: 0, width: 5, height: 5 }],
    "boxesOverlap: expects a box (left, top, width and height) as the second argument",
  ],
  [boxesOverlap, [square(5, "solid", "red"), BOX], "as the first argument, given an image (5 × 5)"],
  [circleHitsBox, [AT, BOX, 3], "circleHitsBox: expects a number as the radius"],
  [sidesHit, [BOX, 3, AT], "sidesHit: expects a posn (x and y) as the center"],
  [scalePosn, [AT, 2], "scalePosn: expects a number as the factor, given { x: 1, y: 1 }"],
  [distance, [1, 2, 3, 4], "distance: expects a posn (x and y) as the first argument, given 1"],
  [wrap, [5, 10], "wrap: expects a number as the high end, given undefined"],
  [isHeld, ["left", noKeys], 'isHeld: expects a list as the held keys, given "left"'],
])("a swapped or missing argument is named, not answered (%#)", (helper, given, words) => {
  expect(() => helper(...given)).toThrow(words);
});
