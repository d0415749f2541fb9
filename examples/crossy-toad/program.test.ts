import { boxesOverlap, findLabeled, initialWorld, posn, press, sameImage } from "big-bang-ts";
import { sceneOf, simulate, textsOf, ticks } from "big-bang-ts";
import { checkProgram, findPlay } from "big-bang-ts/testing";
import { describe, expect, test } from "vitest";
import program from "./program.ts";
import { startLevel } from "./road.ts";
import { carBox, toadBox } from "./sprites.ts";
import { HEIGHT, HIT_TICKS, LEVELS, LIVES, STARTING_TOAD, TRAFFIC_YS, WIDTH } from "./world.ts";

const START = initialWorld(program);
const PARKED = { center: posn(450, 550), speed: 0, model: "truck", paint: "red" };
const BLOCKED = { ...START, cars: [PARKED] };

const play = (from, ...events) => simulate(program, events, { from });
const scene = (world) => sceneOf(program, world);
const texts = (world) => textsOf(scene(world));
const inPhase = (kind, more) => ({ ...START, phase: { kind }, ...more });

test("the scene labels each thing once, just where collisions take it to be", () => {
  const boxes = (name) => findLabeled(scene(START), name);
  expect(boxes("toad")).toEqual([toadBox(START.toad)]);
  expect(boxes("car").toReversed()).toEqual(START.cars.map(carBox));
  expect(boxes("item")).toHaveLength(3);
  expect(boxes("life")).toHaveLength(LIVES);
});

describe("a hit", () => {
  const HIT = play(BLOCKED, press("up"));

  test("comes from hopping into a car, or from a car driving into the toad", () => {
    expect(texts(HIT)).toContain("You've been hit");
    const oncoming = { ...BLOCKED, cars: [{ ...PARKED, center: posn(300, 550), speed: 3 }] };
    expect(texts(play(oncoming, press("up")))).not.toContain("You've been hit");
    expect(texts(play(oncoming, press("up"), ticks(5)))).toContain("You've been hit");
  });

  test("is animated, and meanwhile the toad cannot hop", () => {
    expect(sameImage(scene(HIT), scene(play(HIT, ticks(5))))).toBe(false);
    expect(play(HIT, press("up"))).toEqual(HIT);
  });

  test("costs one life, after which the toad starts again", () => {
    const again = play(HIT, ticks(HIT_TICKS));
    expect(again).toMatchObject({ phase: { kind: "crossing" }, toad: STARTING_TOAD });
    expect(findLabeled(scene(again), "life")).toHaveLength(LIVES - 1);
  });
});

describe("the space bar", () => {
  test("goes on to the next level after a win, keeping the lives and the score", () => {
    const next = play(inPhase("won", { lives: 2, score: 75 }), press(" "));
    expect(next).toMatchObject({ phase: { kind: "crossing" }, level: 2, lives: 2, score: 75 });
  });

  test.each([
    ["a loss", inPhase("lost", { level: 2, lives: 0, score: 75 })],
    ["the last level", inPhase("won", { level: LEVELS, score: 900 })],
  ])("plays again after %s, on a new road", (_, world) => {
    const again = play(world, press(" "));
    expect(again).toMatchObject({ phase: { kind: "crossing" }, level: 1, lives: LIVES, score: 0 });
    expect(again.cars).not.toEqual(world.cars);
  });

  test("does nothing during a crossing", () => {
    expect(play(START, press(" "))).toEqual(START);
  });
});

test.each([
  ["crossing", START],
  ["hit", play(BLOCKED, press("up"))],
  ["won", inPhase("won")],
  ["lost", inPhase("lost")],
])("q quits for good when the phase is %s", (_, world) => {
  const quit = play(world, press("q"));
  expect(texts(quit)).toContain("Game Over");
  expect(play(quit, press(" "), ticks(5))).toEqual(quit);
});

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
