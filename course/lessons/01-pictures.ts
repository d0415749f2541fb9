import { above, beside, circle, rectangle, type Image } from "big-bang-ts";
import type { Exercise } from "big-bang-ts/course";
import fc from "fast-check";

const BRICK = rectangle(50, 20, "outline", "chocolate");
const TWO = beside(BRICK, BRICK);
const THREE = beside(BRICK, BRICK, BRICK);

const bigBall: Exercise<[], Image> = {
  name: "BIG_BALL",
  solution: () => circle(20, "solid", "blue"),
  inputs: fc.tuple(),
  faults: {
    "A radius reaches only from the middle to the edge.": () => circle(40, "solid", "blue"),
    "That is the size of BALL. Which argument is the radius?": () => circle(8, "solid", "blue"),
    "The size is right. Which argument is the colour?": () => circle(20, "solid", "red"),
  },
};

const pyramid: Exercise<[], Image> = {
  name: "PYRAMID",
  solution: () => above(BRICK, TWO, THREE),
  inputs: fc.tuple(),
  faults: {
    "The first argument of above goes at the top.": () => above(THREE, TWO, BRICK),
    "Make each row with beside, and then stack the rows with above.": () =>
      beside(BRICK, above(BRICK, BRICK), above(BRICK, BRICK, BRICK)),
    "Count the rows.": () => above(TWO, THREE),
  },
};

const restingY: Exercise<[], number> = {
  name: "RESTING_Y",
  solution: () => 280 - 10 / 2 - 8,
  inputs: fc.tuple(),
  faults: {
    "The y is that of the ball's middle, not of its bottom.": () => 280 - 10 / 2,
    "280 is the paddle's middle, not its top.": () => 280 - 8,
    "Is a higher place a larger y, or a smaller one?": () => 280 + 10 / 2 + 8,
  },
};

export default [bigBall, pyramid, restingY];
