import { posn, press, silence, step, ticks, transpose } from "big-bang-ts";
import { expect, test } from "vitest";
import program from "./program.ts";
import * as sound from "./sound.ts";
import { PADDLE_TOP, SIZE } from "./world.ts";

const ball = (x, y, across, down) => ({
  center: posn(x, y),
  velocity: posn(across, down),
  burning: false,
});
const BOX = { left: 400, top: 200, width: 25, height: 25, points: 1, prize: "nothing" };
const FAR_BOX = { ...BOX, left: 50 };
const [FREE, FALLING] = [ball(400, 500, 0, 8), ball(30, SIZE - 12, 0, 8)];

const game = (balls, bricks = [FAR_BOX]) => ({
  ...program.initial,
  phase: "playing",
  balls,
  bricks,
});
const hitting = (...bricks) => game([ball(412, 240, 0, -8)], bricks);
const heard = (world, event) => program.toSound(world, event, step(program, world, event));

test.each([
  ["a ball in the open", game([FREE]), silence],
  ["a wall", game([FREE, ball(12, 500, -8, 0)]), sound.BOUNCE],
  ["the paddle", game([ball(SIZE / 2, PADDLE_TOP - 12, 0, 8)]), sound.BOUNCE],
  ["a box in the first row", hitting(BOX, FAR_BOX), sound.KNOCK],
  ["a box in the fourth row", hitting({ ...BOX, points: 4 }, FAR_BOX), transpose(6, sound.KNOCK)],
  ["a prize", hitting({ ...BOX, prize: "extra-ball" }, FAR_BOX), sound.POWER_UP],
  ["one of two balls falling", game([FALLING, FREE]), sound.BALL_LOST],
  ["the last box", hitting(BOX), sound.WON],
  ["the last ball falling", game([FALLING]), sound.LOST],
])("%s has its sound", (_, world, expected) => {
  expect(heard(world, ticks(1))).toEqual(expected);
});

test("an ending is heard once, and starting again is silent", () => {
  const lost = step(program, game([FALLING]), ticks(1));
  expect([heard(lost, ticks(1)), heard(lost, press("r"))]).toEqual([silence, silence]);
});
