import * as bb from "big-bang-ts";
import { expect, test } from "vitest";
import { submissionOf } from "./in-process.ts";
import { Failure } from "../../src/tools/grader/index.ts";
import { stepsTo } from "../../src/tools/grader/sandbox/frames.ts";

const ARROWS = ["left", "right", "up", "down"];
const WAYS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };
const dot = (name) => bb.label(name, bb.square(10, "solid", "red"));

/** A walker who has to go round a wall to a flag. Its last scene has no labels. */
const maze = {
  initial: { x: 1, y: 1 },
  onKey({ x, y }, key) {
    const [dx, dy] = WAYS[key] ?? [0, 0];
    const next = { x: bb.clamp(x + dx, 0, 19), y: bb.clamp(y + dy, 0, 19) };
    return next.x === 10 && next.y < 18 ? { x, y } : next;
  },
  toDraw: ({ x, y }) =>
    bb.placeImage(dot("walker"), 10 * x + 5, 10 * y + 5, bb.emptyScene(200, 200)),
  stopWhen: ({ x, y }) => x === 18 && y === 1,
  lastScene: () => bb.text("Home", 20, "black"),
};
const start = (fields = {}) => submissionOf({ default: { ...maze, ...fields } }).start();
const isHome = (frame) => frame.texts.includes("Home");

test("reach finds a play that really leads to the goal, and the same one every time", async () => {
  const options = { keys: ARROWS };
  const ends = await Promise.all([1, 2].map(async () => (await start()).reach(isHome, options)));
  const [one, other] = ends.map(stepsTo);
  expect(bb.simulate(maze, one)).toEqual({ x: 18, y: 1 });
  expect(other).toEqual(one);
});

test("it starts from the frame that it is asked of, which may be the goal itself", async () => {
  const from = await (await start()).after([bb.press("down")]);
  expect(await from.reach(() => true)).toBe(from);
  const next = await from.reach((frame) => frame.previous === from);
  expect(stepsTo(next)).toHaveLength(2);
});

test("it presses only the keys given, and tries no more events than it may", async () => {
  const pressed = [];
  const from = await start({ onKey: (world, key) => (pressed.push(key), maze.onKey(world, key)) });
  const asked = [];
  const goal = (frame) => (asked.push(frame), isHome(frame));
  expect(await from.reach(goal, { keys: ["right", "up"], maxEvents: 500 })).toBeUndefined();
  expect(new Set(pressed)).toEqual(new Set(["right", "up"]));
  expect(asked.length).toBeLessThanOrEqual(501);
});

test("with no keys given, it finds the keys that matter, and clicks on labels", async () => {
  expect(await (await start()).reach(isHome)).toBeDefined();
  const onMouse = (world, x, y, action) =>
    action === "button-down" && Math.max(Math.abs(x - 15), Math.abs(y - 15)) < 5
      ? { x: 18, y: 1 }
      : world;
  const clicked = await start({ onKey: undefined, onMouse });
  expect(await clicked.reach(isHome, { maxEvents: 300 })).toBeDefined();
  expect(await clicked.reach(isHome, { keys: [] })).toBeUndefined();
});

test("progress leads the search where the scene's numbers would not", async () => {
  const CODE = "abbcabaccbacabbcbaacbcab";
  const options = { keys: ["a", "b", "c"], maxEvents: 10_000 };
  const centred = (n) =>
    bb.overlay(bb.label("bar", bb.square(n + 1, "solid", "red")), bb.emptyScene(99, 99));
  const hidden = await start({
    initial: 0,
    onKey: (n, key) => (key === CODE[n] ? n + 1 : 0),
    toDraw: centred,
    stopWhen: () => false,
  });
  const progress = (frame) => frame.find("bar").width;
  const isOpen = (frame) => progress(frame) > CODE.length;
  expect(await hidden.reach(isOpen, options)).toBeUndefined();
  expect(await hidden.reach(isOpen, { ...options, progress })).toBeDefined();
});

test("a goal may be the place where the game ends, though the last scene is bare", async () => {
  const end = await (
    await start({ initial: { x: 17, y: 1 }, stopWhen: ({ x }) => x === 18 })
  ).reach((frame) => frame.find("walker").left >= 180, { keys: ARROWS, maxEvents: 500 });
  expect(end).toMatchObject({ isStopped: true, texts: ["Home"] });
});

test("a label may be missing from some frames, but not from all", async () => {
  const from = await start();
  const options = { keys: ARROWS, maxEvents: 3000 };
  expect(await from.reach((frame) => frame.find("walker").left < 0, options)).toBeUndefined();
  const missing = from.reach((frame) => frame.find("flag").left < 0, options);
  await expect(missing).rejects.toThrow('missing the label "flag"');
});

test("the search goes round a crash, which is the failure if the goal is never reached", async () => {
  const from = await start({
    onKey: (world, key) => (world.x === 2 && world.y === 1 ? undefined : maze.onKey(world, key)),
  });
  expect(await from.reach(isHome, { keys: ARROWS })).toBeDefined();
  const failure = await from.reach(isHome, { keys: ["right"] }).catch((thrown) => thrown);
  expect(failure).toBeInstanceOf(Failure);
  expect(failure.message).toContain("onKey returned nothing");
  expect(failure.frame.find("walker").left).toBe(20);
});

test.each([
  [[() => undefined], "reach: the goal must return true or false"],
  [[async () => true], "reach: the goal must return true or false"],
  [
    [isHome, { progress: (frame) => (frame.previous ? "far" : 0) }],
    "progress must return a number",
  ],
  [[isHome, { keys: ["ArrowUp"] }], '"ArrowUp"'],
  [[isHome, { key: ["up"] }], "key"],
  [[isHome, { maxEvents: 1e9 }], "at most 300,000"],
])("a rubric's own mistake is no failure of the student's (%#)", async (args, words) => {
  const thrown = await (await start()).reach(...args).catch((error) => error);
  expect(thrown).not.toBeInstanceOf(Failure);
  expect(thrown.message).toContain(words);
});
