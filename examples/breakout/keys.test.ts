import { press, release } from "big-bang-ts";
import { expect, test } from "vitest";
import { chooseAgain, keyDown, keyUp } from "./keys.ts";
import { MOST, USUAL } from "./settings.ts";
import { newGame, offerWall } from "./start.ts";

const offer = (size) => offerWall({ ...USUAL, ...size }, newGame(USUAL));
const START = offer({});

test("an arrow pushes the paddle from its press until its release", () => {
  const pressed = keyDown(START, "left");
  expect(pressed.paddle.keys).toEqual(["left"]);
  expect(keyUp(pressed, "right").paddle.keys).toEqual(["left"]);
  expect(keyUp(pressed, "left").paddle.keys).toEqual([]);
});

test("other keys do nothing", () => {
  expect(keyDown(START, "x")).toBe(START);
  expect(keyUp(START, "x")).toEqual(START);
});

test.each([
  ["up", 5, 10],
  ["down", 7, 10],
  ["-", 6, 9],
  ["+", 6, 11],
  ["=", 6, 11],
])("%s offers %i rows and %i columns, and starts the countdown again", (key, rows, columns) => {
  const lastMoment = { ...START, ball: { kind: "opening", ticksLeft: 1 } };
  expect(keyDown(lastMoment, key)).toEqual(offer({ rows, columns }));
});

test("the wall gets no smaller than one brick, and no larger than fits", () => {
  expect(keyDown(offer({ rows: 1 }), "up").settings.rows).toBe(1);
  expect(keyDown(offer(MOST), "+").settings.columns).toBe(MOST.columns);
});

test("the player can steer and choose at the same time", () => {
  const world = keyDown(keyDown(START, "right"), "down");
  expect(world).toMatchObject({ settings: { rows: 7 }, paddle: { keys: ["right"] } });
});

test("the space bar serves the first ball at once", () => {
  expect(keyDown(START, " ")).toEqual(newGame(USUAL));
});

test.each([
  ["in flight", newGame(USUAL)],
  ["waiting", { ...START, ball: { kind: "waiting", ticksLeft: 9 } }],
])("after the first serve, with a ball %s, no stray key can wipe out the game", (_, world) => {
  expect(keyDown(world, "down")).toBe(world);
  expect(keyDown(world, " ")).toBe(world);
});

test("a wall is chosen again with one press for each row and column that differs", () => {
  expect(chooseAgain(START)).toEqual([]);
  expect(chooseAgain(offer({ rows: 5, columns: 12 }))).toEqual(
    ["up", "+", "+"].flatMap((key) => [press(key), release(key)]),
  );
});
