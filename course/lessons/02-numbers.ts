import { circle, emptyScene, placeImage, type Image } from "big-bang-ts";
import type { Exercise } from "big-bang-ts/course";
import fc from "fast-check";
import { numbersAround } from "./boundaries.ts";

const COURT = emptyScene(400, 300);

const rise: Exercise<[number], number> = {
  name: "rise",
  solution: (y) => y - 3,
  inputs: fc.tuple(fc.nat(300)),
  faults: {
    "Try any height. Does y grow or shrink on the way up?": (y) => y + 3,
    "Try a ball that is well below the ceiling.": (y) => 3 - y,
    "Try two different heights. One example cannot show that the answer depends on y.": () => 97,
  },
};

const isAtCeiling: Exercise<[number], boolean> = {
  name: "isAtCeiling",
  solution: (y) => y <= 8,
  inputs: fc.tuple(numbersAround([0, 8], -20, 300)),
  faults: {
    "Try a ball whose edge only just touches the ceiling.": (y) => y < 8,
    "Try a ball that has gone a little too far.": (y) => y === 8,
    "Try a ball that touches the ceiling while its middle is still on the court.": (y) => y <= 0,
    "Try a ball that is not there yet.": () => true,
  },
};

const drawBalloon: Exercise<[number], Image> = {
  name: "drawBalloon",
  solution: (radius) => placeImage(circle(radius, "solid", "red"), 200, 150, COURT),
  inputs: fc.tuple(fc.integer({ min: 10, max: 150 })),
  faults: {
    "Write out the whole picture that you expect, court and all.": (radius) =>
      circle(radius, "solid", "red"),
    "Try a balloon that is not the size of the ball.": () =>
      placeImage(circle(8, "solid", "red"), 200, 150, COURT),
    "Say just where the balloon goes. The court is wider than it is high.": (radius) =>
      placeImage(circle(radius, "solid", "red"), 200, 200, COURT),
  },
};

export default [rise, isAtCeiling, drawBalloon];
