// The items that students see only once grades are published.
import type { Item } from "big-bang-ts/course";
import { bricksReturn, flipsOnce, flipsRightWay } from "./rebounds.ts";
import { neverSticks } from "./sticking.ts";

const items: readonly Item[] = [
  {
    name: "Play: the ball bounces off bricks, and never tunnels through",
    points: 6,
    judge: bricksReturn,
  },
  {
    name: "Play: a side hit flips x, and a hit from above or below flips y",
    points: 6,
    judge: flipsRightWay,
  },
  {
    name: "Play: hitting two bricks at once flips the ball only once",
    points: 4,
    judge: flipsOnce,
  },
  { name: "Play: the ball never sticks, or goes sideways for ever", points: 4, judge: neverSticks },
];

export default items;
