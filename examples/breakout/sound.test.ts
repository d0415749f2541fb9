import { posn, press, silence, step, ticks } from "big-bang-ts";
import { expect, test } from "vitest";
import program, { breakout } from "./program.ts";
import * as sound from "./sound.ts";
import { HEIGHT, PADDLE_TOP } from "./world.ts";

const GAME = breakout({ rows: 1, columns: 10, levels: 2 }).initial;
const BRICK = { left: 300, top: 100, width: 60, height: 22, row: 0, strength: 2, health: 1 };
const FAR_BRICK = { ...BRICK, left: 20 };

const flying = (x, y, velocity) => ({ kind: "flying", center: posn(x, y), velocity });
const HITTING = { ...GAME, ball: flying(330, 131, posn(1, -4)) };
const FALLING = { ...GAME, ball: flying(50, HEIGHT + 6, posn(1, 4)) };

test.each([
  ["a ball in the open", { ...GAME, ball: flying(300, 400, posn(1, 4)) }, silence],
  ["a ball that waits", program.initial, silence],
  ["a serve", { ...GAME, ball: { kind: "waiting", ticksLeft: 1 } }, sound.SERVE],
  ["a side wall", { ...GAME, ball: flying(8, 400, posn(-3, 3)) }, sound.WALL],
  ["the ceiling", { ...GAME, ball: flying(300, 8, posn(1, -4)) }, sound.WALL],
  ["the paddle", { ...GAME, ball: flying(320, PADDLE_TOP - 8, posn(1, 4)) }, sound.PADDLE],
  ["a strong brick", { ...HITTING, bricks: [{ ...BRICK, health: 2 }] }, sound.CRACK],
  ["a weak brick", { ...HITTING, bricks: [BRICK, FAR_BRICK] }, sound.BREAK],
  ["a level's last brick", { ...HITTING, bricks: [BRICK] }, sound.NEXT_LEVEL],
  ["the game's last brick", { ...HITTING, level: 2, bricks: [BRICK] }, sound.WON],
  ["a fallen ball", FALLING, sound.LIFE_LOST],
  ["the last fallen ball", { ...FALLING, lives: 1 }, sound.LOST],
])("%s has its sound", (_, world, expected) => {
  expect(program.toSound(world, ticks(1), step(program, world, ticks(1)))).toEqual(expected);
});

test("choosing a smaller wall breaks no brick", () => {
  const smaller = step(program, program.initial, press("up"));
  expect(smaller.bricks.length).toBeLessThan(program.initial.bricks.length);
  expect(sound.hear(program.initial, press("up"), smaller)).toEqual(silence);
});
