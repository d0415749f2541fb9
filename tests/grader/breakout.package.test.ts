import { beforeAll, expect, test } from "vitest";
import hidden from "../../course/breakout/hidden/rubric.ts";
import visible from "../../course/breakout/rubric.ts";
import { gradeVariants } from "./variants.ts";

const CORRECT = [
  ["tiny steps and one life", "classic", { step: 2, lives: 1, rows: 2 }],
  ["steps nearly as wide as the paddle", "classic", { step: 60, rows: 2 }],
  [
    "a wall that the serves alone would clear",
    "classic",
    { width: 300, rows: 2, columns: 4, dx: 7, dy: 2, lives: 9 },
  ],
  [
    "labels far larger than their parts",
    "bouncy",
    { padding: 12, radius: 4, paddle: 60, rows: 1, levels: 1 },
  ],
  ["a paddle that crawls", "grid", { glide: 0.001, stride: 0.04, ticksPerMove: 1 }],
  [
    "a ball too fast for its paddle",
    "bouncy",
    { thrust: 0.1, speed: 14, rows: 1, levels: 1, pause: 5, paddle: 50, lives: 2 },
  ],
  ["a slippery paddle and a long pause", "bouncy", { friction: 0.9, pause: 400, rows: 1 }],
  [
    "one ball that falls within a second",
    "grid",
    { lives: 1, stride: 0.035, ticksPerMove: 1, ticksPerSecond: 60 },
  ],
];

// Where a second item is listed, the fault leaves no way to win or to lose, or breaks both rules.
const FAULTS = [
  ["swapped keys", "paddleMoves"],
  ["paddle half leaves", "paddleStays"],
  ["paddle leaves on the right", "paddleStays"],
  ["serves on space", "ballIsServed"],
  ["ball wraps round", "wallsReturn"],
  ["open ceiling", "ceilingReturns"],
  ["wrong brick breaks", "bricksBreak"],
  ["a miss costs two", "missCostsLife"],
  ["lives never redrawn", "missCostsLife"],
  ["ends a life early", "gameIsLost"],
  ["ends a life late", "gameIsLost"],
  ["never loses", "gameIsLost"],
  ["wrong lose text", "gameIsLost"],
  ["wins early", "gameIsWon"],
  ["never wins", "gameIsWon"],
  ["wrong win text", "gameIsWon"],
  ["endless walls", "gameIsWon"],
  ["last brick never breaks", "gameIsWon"],
  ["ghost row", "bricksReturn"],
  ["always flips y", "flipsRightWay"],
  ["always flips x", "flipsRightWay"],
  ["always flips both", "flipsRightWay"],
  ["flips for each brick", "flipsOnce"],
  ["sticks in the paddle", "neverSticks"],
  ["flat off the paddle's end", "neverSticks"],
  ["no bounce off bricks", "bricksReturn flipsRightWay flipsOnce"],
  ["ghost bricks", "bricksBreak gameIsWon bricksReturn flipsRightWay flipsOnce"],
  ["open right wall", "wallsReturn gameIsWon"],
  ["hollow paddle", "paddleReturns gameIsWon"],
  ["bricks never break", "bricksBreak gameIsWon"],
  ["misses are free", "missCostsLife gameIsLost"],
  ["floor bounces", "missCostsLife gameIsLost"],
  ["no new ball", "ballIsServed missCostsLife"],
  ["crash on the last brick", "gameIsWon neverCrashes"],
  ["no life label", "hasLabels missCostsLife"],
];

let lostBy;
beforeAll(async () => {
  const faulty = FAULTS.map(([fault]) => [fault, "classic", { fault }]);
  const variants = [...CORRECT, ...faulty].map(([name, design, options]) => [
    name,
    `breakouts/${design}`,
    options,
  ]);
  lostBy = await gradeVariants("breakout", [...visible, ...hidden], variants);
});

test.each(CORRECT)("a correct game with %s gets full marks for play", (name) => {
  expect(lostBy(name, "Play")).toBe("");
});

test.each(FAULTS)('the fault "%s" loses %s and nothing else', (fault, expected) => {
  expect(lostBy(fault, "Play")).toBe(expected);
});
