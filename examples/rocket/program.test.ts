import { findLabeled, press, sceneOf, simulate, textsOf, ticks } from "big-bang-ts";
import { expect, test } from "vitest";
import program, { climb, draw, isInOrbit } from "./program.ts";

test("the rocket climbs two pixels a tick", () => {
  expect(climb(0)).toBe(2);
  expect(climb(100)).toBe(102);
});

test("orbit starts at 380", () => {
  expect(isInOrbit(378)).toBe(false);
  expect(isInOrbit(380)).toBe(true);
});

test("a higher rocket is drawn nearer the top", () => {
  const top = (altitude) => findLabeled(draw(altitude), "rocket")[0].top;
  expect(top(0) - top(100)).toBeCloseTo(100);
});

test("the space bar, and no other key, puts it back on the ground", () => {
  expect(simulate(program, [ticks(10), press(" ")])).toBe(0);
  expect(simulate(program, [ticks(10), press("x")])).toBe(20);
});

test("the flight ends in orbit", () => {
  const last = simulate(program, [ticks(1000)]);
  expect(last).toBe(380);
  expect(textsOf(sceneOf(program, last))).toEqual(["In orbit!"]);
});
