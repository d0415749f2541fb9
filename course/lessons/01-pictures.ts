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
    "Check its width. A radius reaches only from the middle to the edge.": () =>
      circle(40, "solid", "blue"),
    "Check its size. It should be bigger than BALL.": () => circle(8, "solid", "blue"),
  },
};

const pyramid: Exercise<[], Image> = {
  name: "PYRAMID",
  solution: () => above(BRICK, TWO, THREE),
  inputs: fc.tuple(),
  faults: {
    "Check its width. Which row is the widest?": () => above(BRICK, BRICK, BRICK),
    "Check its height, with imageHeight. How many rows are there?": () => above(TWO, THREE),
  },
};

const restingY: Exercise<[], number> = {
  name: "RESTING_Y",
  solution: () => 280 - 10 / 2 - 8,
  inputs: fc.tuple(),
  faults: {
    "Check the number. The y is that of the ball's middle, not of its bottom.": () => 280 - 10 / 2,
    "Check the number. 280 is the paddle's middle, not its top.": () => 280 - 8,
    "Check the number. Is a higher place a larger y, or a smaller one?": () => 280 + 10 / 2 + 8,
  },
};

export default [bigBall, pyramid, restingY];
