// Tests that play for many thousands of steps.

import { noKeys, press, release, sceneOf, simulate, textsOf } from "big-bang-ts";
import { autoplay, checkProgram, findPlay } from "big-bang-ts/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import program from "./program.ts";
import { begin, GRAVITY, outcomeOf } from "./world.ts";

const sceneAfter = (events, start) => sceneOf(program, simulate(program, events, start));
const collected = (world) => world.level.goals.length - world.goals.length;
const isOver = (platform, x) => platform.left <= x && x <= platform.left + platform.width;

const RULES = {
  always: {
    "the player stays in the scene": ({ player: { x, y } }) =>
      11 <= x && x <= 789 && 40 <= y && y <= 440,
    "a goal never reaches the edge": ({ goals }) => goals.every(({ x }) => 20 <= x && x <= 780),
    "an enemy always stands on something": ({ enemies, level }) =>
      enemies.every(
        ({ x, y }) =>
          y === 440 || level.platforms.some((each) => each.top === y && isOver(each, x)),
      ),
  },
  everyStep: {
    "the player never falls through a platform": ({ player: from, level }, event, { player: to }) =>
      event.kind !== "tick" ||
      !level.platforms.some((each) => isOver(each, to.x) && from.y <= each.top && each.top < to.y),
    "a jump never does anything in the air": ({ player, level }, event, after) =>
      event.key !== " " ||
      player.y === 440 ||
      level.platforms.some(({ top }) => top === player.y) ||
      after.player.fallSpeed === player.fallSpeed,
    "only a landing or a bounce interrupts gravity": (before, event, after) =>
      event.kind !== "tick" ||
      outcomeOf(before) !== "playing" ||
      after.enemies.length < before.enemies.length ||
      [0, before.player.fallSpeed + GRAVITY].includes(after.player.fallSpeed),
    "a goal never comes back, unless the game starts again": (before, event, after) =>
      event.key === "r" || collected(after) >= collected(before),
  },
};

test("the rules hold however the first level is played", () => {
  checkProgram(program, { ...RULES, progress: collected, maxEvents: 10_000 });
});

test("the rules hold in any level, from any height and at any speed", () => {
  const from = (min, max) => fc.integer({ min, max });
  const place = { x: from(20, 780), y: from(80, 440) };
  const levels = fc.record({
    start: fc.record(place),
    platforms: fc.array(
      fc.record({ left: from(0, 500), top: from(80, 420), width: from(20, 300) }),
    ),
    goals: fc.array(fc.record({ ...place, moves: fc.boolean() }), { minLength: 1 }),
    enemies: fc.array(fc.record(place), { maxLength: 4 }),
  });
  const worlds = fc.tuple(levels, from(-11, 500)).map(([level, fallSpeed]) => ({
    ...begin(level, noKeys),
    player: { ...level.start, facing: "left", fallSpeed },
  }));
  checkProgram(program, { ...RULES, worlds, maxEvents: 5_000 });
});

test("the first level can be won", () => {
  const route = "←→↗→·↖←→↗→→↗→→↗→→↗→←↖·←←←↖←←→→→→→→→"; // a move for each quarter of a second
  const moves = {
    "→": ["right"],
    "←": ["left"],
    "↗": ["right", "up"],
    "↖": ["left", "up"],
    "↑": ["up"],
  };
  const letGo = ["left", "right", "up"].map(release);
  const follow = (_, world) =>
    world.ticks % 15 === 0 ? [...letGo, ...(moves[route[world.ticks / 15]] ?? []).map(press)] : [];
  const trace = autoplay(program, follow, { maxTicks: 15 * route.length });
  expect(textsOf(sceneAfter(trace.events, trace))).toContain("You win");
});

test("the first level can be lost", () => {
  const trace = findPlay(program, { goal: (world) => outcomeOf(world) === "lost" });
  expect(textsOf(sceneAfter(trace.events, trace))).toContain("You lose");
});
