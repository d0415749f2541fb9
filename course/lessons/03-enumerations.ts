import type { KeyEvent } from "big-bang-ts";
import type { Exercise } from "big-bang-ts/course";
import fc from "fast-check";

type Brick = "whole" | "cracked" | "gone";
type Light = "red" | "green" | "yellow";

const POINTS: Record<Brick, number> = { whole: 1, cracked: 5, gone: 0 };
const NEXT: Record<Light, Light> = { red: "green", green: "yellow", yellow: "red" };

const points: Exercise<[Brick], number> = {
  name: "points",
  solution: (brick) => POINTS[brick],
  inputs: fc.tuple(fc.constantFrom<Brick>("whole", "cracked", "gone")),
  faults: {
    "Try a brick that has never been hit.": (brick) => (brick === "gone" ? 0 : 5),
    "Try a brick that has been hit once.": (brick) => (brick === "gone" ? 0 : 1),
    "The data has three cases. Try the last.": (brick) => (brick === "whole" ? 1 : 5),
  },
};

const nextLight: Exercise<[Light], Light> = {
  name: "nextLight",
  solution: (light) => NEXT[light],
  inputs: fc.tuple(fc.constantFrom<Light>("red", "green", "yellow")),
  faults: {
    "Try the first light.": (light) => (light === "red" ? "yellow" : NEXT[light]),
    "Try the light in the middle of the order.": (light) => (light === "red" ? "green" : "red"),
    "Try the light after which the order starts again.": (light) =>
      light === "yellow" ? "yellow" : NEXT[light],
  },
};

const steer: Exercise<[number, KeyEvent], number> = {
  name: "steer",
  solution: (x, key) => {
    if (key === "left") return x - 20;
    return key === "right" ? x + 20 : x;
  },
  inputs: fc.tuple(
    fc.integer({ min: 60, max: 340 }),
    fc.constantFrom<KeyEvent>("left", "right", "up", "a", " "),
  ),
  faults: {
    "Try the left arrow.": (x, key) => (key === "left" || key === "right" ? x + 20 : x),
    "Try the right arrow.": (x, key) => (key === "left" ? x - 20 : x),
    "Try a key that does not steer.": (x, key) => (key === "left" ? x - 20 : x + 20),
  },
};

export default [points, nextLight, steer];
