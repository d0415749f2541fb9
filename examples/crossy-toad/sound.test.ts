import { posn, press, silence, step, ticks } from "big-bang-ts";
import { expect, test } from "vitest";
import program from "./program.ts";
import * as sound from "./sound.ts";

const CLEAR = { ...program.initial, cars: [], flies: [] };
const AHEAD = posn(450, 550);
const CAR = { center: AHEAD, speed: 1, model: "truck", paint: "red" };
const at = (x, y) => ({ ...CLEAR, toad: { center: posn(x, y), facing: "up" } });
const hit = (ticksLeft, lives) => ({ ...at(450, 550), phase: { kind: "hit", ticksLeft }, lives });

test.each([
  ["traffic alone", program.initial, ticks(1), silence],
  ["a hop", CLEAR, press("up"), sound.HOP],
  ["a hop that the edge stops", CLEAR, press("down"), silence],
  ["a hop onto a fly", { ...CLEAR, flies: [AHEAD] }, press("up"), sound.GULP],
  ["a hop into a car", { ...CLEAR, cars: [CAR] }, press("up"), sound.CRASH],
  ["a car that arrives", { ...at(450, 550), cars: [CAR] }, ticks(1), sound.CRASH],
  ["lying hit", hit(9, 2), ticks(1), silence],
  ["going back to the start", hit(1, 2), ticks(1), silence],
  ["having no life left", hit(1, 0), ticks(1), sound.LOST],
  ["a hop into the pond", at(450, 150), press("up"), sound.POND],
  ["playing on", { ...at(450, 50), phase: { kind: "won" } }, press(" "), silence],
])("%s has its sound", (_, world, event, expected) => {
  expect(program.toSound(world, event, step(program, world, event))).toEqual(expected);
});
