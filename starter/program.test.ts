import { makeSeed, posn, press, simulate, textsOf, ticks } from "big-bang-ts";
import { checkProgram } from "big-bang-ts/testing";
import { expect, test } from "vitest";
import program, {
  BASKET_STEP,
  BASKET_WIDTH,
  BASKET_Y,
  draw,
  drawEnding,
  dropApple,
  FALL,
  GOAL,
  isCaught,
  isOver,
  LIVES,
  moveBasket,
  START,
  steer,
  tick,
  WIDTH,
} from "./program.ts";

// Examples: one world in, and what should come out.

test("an apple falls on each tick", () => {
  expect(tick({ ...START, apple: posn(50, 100) }).apple).toEqual(posn(50, 100 + FALL));
});

test("an apple that lands in the basket scores", () => {
  const after = tick({ ...START, basket: 200, apple: posn(210, BASKET_Y) });
  expect(after).toMatchObject({ score: 1, lives: LIVES });
});

test("an apple that misses the basket costs a life", () => {
  const after = tick({ ...START, basket: 200, apple: posn(20, BASKET_Y) });
  expect(after).toMatchObject({ score: 0, lives: LIVES - 1 });
});

test("the left arrow moves the basket, and other keys do not", () => {
  expect(steer(START, "left").basket).toBe(START.basket - BASKET_STEP);
  expect(steer(START, "a")).toEqual(START);
});

test("a new apple starts at the top", () => {
  expect(dropApple({ ...START, apple: posn(50, 100) }, makeSeed(1)).apple.y).toBe(0);
});

test("an apple is caught only over the basket", () => {
  expect(isCaught({ ...START, basket: 200, apple: posn(210, BASKET_Y) })).toBe(true);
  expect(isCaught({ ...START, basket: 200, apple: posn(20, BASKET_Y) })).toBe(false);
});

test("the basket stops at the edge", () => {
  expect(moveBasket(START, -WIDTH).basket).toBe(BASKET_WIDTH / 2);
});

test("the game is over when no life is left", () => {
  expect(isOver(START)).toBe(false);
  expect(isOver({ ...START, lives: 0 })).toBe(true);
});

test("the score is shown", () => {
  expect(textsOf(draw({ ...START, score: 2 })).join()).toContain("Caught: 2");
});

test("catching enough apples wins", () => {
  expect(textsOf(drawEnding({ ...START, score: GOAL }))).toContain("You win");
});

// A whole play, with no screen.

test("a step to the right and one back leave the basket where it was", () => {
  expect(simulate(program, [press("right"), ticks(10), press("left")]).basket).toBe(START.basket);
});

// Properties: the computer plays many games, and looks for one that breaks a rule.

test("the rules hold however the game is played", { timeout: 60_000 }, () => {
  checkProgram(program, {
    always: {
      "the basket stays on screen": ({ basket }) =>
        basket >= BASKET_WIDTH / 2 && basket <= WIDTH - BASKET_WIDTH / 2,
    },
    everyStep: {
      "the score never falls": (before, _event, after) => after.score >= before.score,
    },
  });
});
