import { findLabeled, imageHeight, imageWidth, makeSeed, sameImage } from "big-bang-ts";
import fc from "fast-check";
import { expect, test } from "vitest";
import { drawBrick } from "./art.ts";
import { draw } from "./draw.ts";
import { newGame } from "./start.ts";
import { RESET_BUTTON } from "./world.ts";

const START = newGame(makeSeed(1), []);
const distinct = (values) => [...new Set(values)];
const prizesOf = (seed) => newGame(makeSeed(seed), []).bricks.map((brick) => brick.prize);

test("the scene has the sizes that the assignment gives", () => {
  const scene = draw(START);
  const sizes = (name) => findLabeled(scene, name).map((box) => `${box.width}x${box.height}`);
  expect([imageWidth(scene), imageHeight(scene)]).toEqual([800, 800]);
  expect(sizes("brick")).toEqual(Array(60).fill("25x25"));
  expect(sizes("paddle")).toEqual(["150x20"]);
  expect(sizes("ball")).toEqual(["20x20"]);
  expect(sizes("power-up")).toHaveLength(10);
  expect(findLabeled(scene, "reset")).toEqual([RESET_BUTTON]);
});

test("ten columns of six rows are worth 6 at the top, 1 at the bottom and 210 in all", () => {
  const { bricks } = START;
  expect(distinct(bricks.map((brick) => brick.left))).toHaveLength(10);
  const firstColumn = bricks.filter((brick) => brick.left === bricks[0].left);
  const downwards = firstColumn.toSorted((a, b) => a.top - b.top);
  expect(downwards.map((brick) => brick.points)).toEqual([6, 5, 4, 3, 2, 1]);
  expect(bricks.reduce((sum, brick) => sum + brick.points, 0)).toBe(210);
});

test("each row has its own colour, and each power-up its own picture", () => {
  const pictures = [
    ...[1, 2, 3, 4, 5, 6].map((points) => ({ points, prize: "nothing" })),
    ...["wide-paddle", "extra-ball", "fireball"].map((prize) => ({ points: 1, prize })),
  ].map(drawBrick);
  const lookalikes = pictures.map((a) => pictures.filter((b) => sameImage(a, b)).length);
  expect(lookalikes).toEqual(Array(9).fill(1));
});

test("the ball starts on the paddle, heading for the boxes", () => {
  expect(START.balls).toMatchObject([{ center: { x: 400, y: 730 } }]);
  expect(START.balls[0].velocity.y).toBeLessThan(0);
});

test("there are always exactly ten power-ups, of three kinds", () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const powerUps = prizesOf(seed).filter((prize) => prize !== "nothing");
      return powerUps.length === 10 && distinct(powerUps).length === 3;
    }),
  );
});

test("the seed places them", () => {
  expect(prizesOf(1)).toEqual(prizesOf(1));
  expect(prizesOf(1)).not.toEqual(prizesOf(2));
});
