import { press, silence, step, ticks } from "big-bang-ts";
import { expect, test } from "vitest";
import { ENEMY_SIZE } from "./level.ts";
import program from "./program.ts";
import * as sound from "./sound.ts";

const START = program.initial;
const { x, y } = START.player;
const STAR = { x, y: y - 10, moves: false, facing: "left" };
const JUMPING = step(program, START, press("up"));
const beetleAt = (place) => ({ ...START, enemies: [{ x: place, y, facing: "left" }] });
const DROPPING = {
  ...beetleAt(x),
  player: { ...START.player, y: y - ENEMY_SIZE.height - 1, fallSpeed: 5 },
};
const heard = (world, event) => program.toSound(world, event, step(program, world, event));

/** The last world in which a beetle, walking up to the fox, has not yet reached it. */
function justBefore(world) {
  const next = step(program, world, ticks(1));
  return step(program, next, ticks(1)) === next ? world : justBefore(next);
}

test.each([
  ["standing", START, ticks(1), silence],
  ["a jump", START, press("up"), sound.JUMP],
  ["a jump with the space bar", START, press(" "), sound.JUMP],
  ["a jump in the air", JUMPING, press("up"), silence],
  ["a star", { ...START, goals: [STAR, ...START.goals] }, ticks(1), sound.STAR],
  ["the last star", { ...START, goals: [STAR] }, ticks(1), sound.WON],
  ["landing on a beetle", DROPPING, ticks(1), sound.STOMP],
  ["a beetle's touch", justBefore(beetleAt(x + 60)), ticks(1), sound.LOST],
  ["a game that is lost already", beetleAt(x), ticks(1), silence],
  [
    "starting again with fewer stars",
    { ...START, goals: [...START.goals, STAR] },
    press("r"),
    silence,
  ],
])("%s has its sound", (_, world, event, expected) => {
  expect(heard(world, event)).toEqual(expected);
});
