// Tests that play for many thousands of steps.

import { boxesOverlap, findLabeled, initialWorld } from "big-bang-ts";
import { sceneOf, simulate, textsOf } from "big-bang-ts";
import { checkProgram, findPlay } from "big-bang-ts/testing";
import { expect, test } from "vitest";
import program from "./program.ts";
import { startLevel } from "./road.ts";
import { carBox, toadBox } from "./sprites.ts";
import { HEIGHT, HIT_TICKS, LEVELS, LIVES, TRAFFIC_YS, WIDTH } from "./world.ts";

const START = initialWorld(program);

const play = (from, ...events) => simulate(program, events, { from });
const scene = (world) => sceneOf(program, world);
const texts = (world) => textsOf(scene(world));

test.each([1, LEVELS])("level %i can be won without a scratch", (level) => {
  const from = startLevel({ ...START, level });
  const goal = (world) => world.phase.kind === "won" && world.lives === LIVES;
  const { events } = findPlay(program, { from, goal, progress: (world) => -world.toad.center.y });
  expect(texts(play(from, ...events))).toContain("You win!");
});

test("the game can be lost", () => {
  const { seed, events } = findPlay(program, { goal: (world) => world.phase.kind === "lost" });
  const world = simulate(program, events, { seed });
  expect(texts(world)).toContain("Game Over");
  expect(findLabeled(scene(world), "life")).toEqual([]);
});

test("the rules hold however the game is played", () => {
  const report = checkProgram(program, {
    progress: (world) => world.level,
    maxEvents: 15_000,
    always: {
      "the toad is on the screen": ({ toad }) => {
        const { left, top, width, height } = toadBox(toad);
        return left >= 0 && top >= 0 && left + width <= WIDTH && top + height <= HEIGHT;
      },
      "the toad is in the middle of a lane": ({ toad }) => toad.center.y % 100 === 50,
      "every traffic lane has a car in sight": ({ cars }) =>
        TRAFFIC_YS.every((y) =>
          cars.some(({ center }) => center.y === y && 0 <= center.x && center.x <= WIDTH),
        ),
      "cars never run into each other": ({ cars }) =>
        cars
          .map(carBox)
          .every((a, index, boxes) => !boxes.slice(0, index).some((b) => boxesOverlap(a, b))),
      "a crossing toad is never under a car": ({ phase, cars, toad }) =>
        phase.kind !== "crossing" || !cars.some((car) => boxesOverlap(carBox(car), toadBox(toad))),
      "a crossing toad has a life": ({ phase, lives }) => phase.kind !== "crossing" || lives > 0,
    },
    everyStep: {
      "a life goes only at the start of a hit": (before, _, after) =>
        after.lives >= before.lives ||
        (before.phase.kind === "crossing" && after.phase.kind === "hit"),
    },
    eventually: {
      "the animation of a hit ends": {
        whenever: (world) => world.phase.kind === "hit",
        reaches: (world) => world.phase.kind !== "hit",
        withinTicks: HIT_TICKS,
      },
    },
  });
  expect(report.triggered["the animation of a hit ends"]).toBeGreaterThan(0);
});
