import { findLabeled, initialWorld, posn, press, sameImage } from "big-bang-ts";
import { sceneOf, simulate, textsOf, ticks } from "big-bang-ts";
import { describe, expect, test } from "vitest";
import program from "./program.ts";
import { carBox, toadBox } from "./sprites.ts";
import { HIT_TICKS, LEVELS, LIVES, STARTING_TOAD } from "./world.ts";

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
