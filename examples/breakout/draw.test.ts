import { findLabeled, imageHeight, imageWidth, sameImage, textsOf } from "big-bang-ts";
import { expect, test } from "vitest";
import { describe, draw, drawBrick, drawEnding } from "./draw.ts";
import { paddleBox } from "./paddle.ts";
import { MOST, USUAL } from "./settings.ts";
import { newGame, offerWall } from "./start.ts";
import { HEIGHT, WIDTH } from "./world.ts";

const START = newGame(USUAL);
const OPENING = offerWall(USUAL, START);
const [BRICK] = START.bricks;

test("the scene labels each thing once, just where the world has it", () => {
  const scene = draw(START);
  expect([imageWidth(scene), imageHeight(scene)]).toEqual([WIDTH, HEIGHT]);
  expect(findLabeled(scene, "ball")).toEqual([{ left: 313, top: 470, width: 14, height: 14 }]);
  expect(findLabeled(scene, "paddle")).toEqual([paddleBox(START.paddle)]);
  expect(START.bricks).toMatchObject(findLabeled(scene, "brick"));
  expect(findLabeled(scene, "life")).toHaveLength(3);
});

test("the score and the level are shown", () => {
  expect(textsOf(draw({ ...START, score: 120 }))).toEqual(["Score 120", "Level 1 of 3"]);
});

test("the size of the wall is shown while the player may choose it", () => {
  expect(textsOf(draw(OPENING))).toContain("6 × 10 bricks");
});

test.each([
  [480, "Serving in 8"],
  [61, "Serving in 2"],
  [60, "Serving in 1"],
  [1, "Serving in 1"],
])("with %i ticks left to choose, the countdown says %s", (ticksLeft, words) => {
  expect(textsOf(draw({ ...OPENING, ball: { kind: "opening", ticksLeft } }))).toContain(words);
});

test("a screen reader hears how to choose once, and then how the game stands", () => {
  expect(describe(OPENING)).toContain("6 × 10 bricks. Up and down choose the rows");
  expect(describe({ ...OPENING, ball: { kind: "opening", ticksLeft: 1 } })).toBe(describe(OPENING));
  expect(describe(START)).toBe("Score 0. Level 1 of 3. Lives 3.");
  expect(describe({ ...START, lives: 0, score: 7 })).toBe("You lose. Final score 7.");
  expect(describe({ ...START, bricks: [], score: 7 })).toBe("You win. Final score 7.");
});

test("a waiting ball rides on the paddle, under the level's name", () => {
  const paddle = { x: 100, keys: [] };
  const scene = draw({ ...START, paddle, ball: { kind: "waiting", ticksLeft: 9 } });
  expect(findLabeled(scene, "ball")).toEqual([{ left: 93, top: 470, width: 14, height: 14 }]);
  expect(textsOf(scene)).toContain("Rainbow");
});

test("a brick looks different after each hit", () => {
  const [whole, hitOnce, hitTwice] = [3, 2, 1].map((health) =>
    drawBrick({ ...BRICK, strength: 3, health }),
  );
  expect(sameImage(whole, hitOnce)).toBe(false);
  expect(sameImage(hitOnce, hitTwice)).toBe(false);
  expect(sameImage(hitTwice, drawBrick({ ...BRICK, strength: 1, health: 1 }))).toBe(false);
});

test("the largest game has all its bricks and lives on the screen", () => {
  const scene = draw(newGame(MOST));
  const boxes = [...findLabeled(scene, "brick"), ...findLabeled(scene, "life")];
  expect(boxes).toHaveLength(MOST.rows * MOST.columns + MOST.lives);
  expect(boxes.filter((box) => box.left < 0 || box.left + box.width > WIDTH)).toEqual([]);
});

test("the ending gives the verdict and the final score", () => {
  expect(textsOf(drawEnding({ ...START, bricks: [], score: 7 }))).toEqual(
    expect.arrayContaining(["You win", "Final score 7"]),
  );
  expect(textsOf(drawEnding({ ...START, lives: 0 }))).toContain("You lose");
});
