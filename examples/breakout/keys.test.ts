import { expect, test } from "vitest";
import { keyDown, keyUp } from "./keys.ts";
import { MOST, newGame, USUAL } from "./start.ts";

const START = newGame(USUAL, true);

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
])("%s starts a new game of %i rows and %i columns", (key, rows, columns) => {
  const chosen = keyDown({ ...START, score: 5, lives: 1 }, key);
  expect(chosen).toEqual(newGame({ ...USUAL, rows, columns }, true));
});

test("the wall gets no smaller than one brick, and no larger than fits", () => {
  expect(keyDown(newGame({ ...USUAL, rows: 1 }, true), "up").settings.rows).toBe(1);
  expect(keyDown(newGame(MOST, true), "+").settings.columns).toBe(MOST.columns);
});

test("once the player has steered, the wall can no longer be changed", () => {
  const steered = keyDown(START, "right");
  expect(keyDown(steered, "down")).toBe(steered);
});
