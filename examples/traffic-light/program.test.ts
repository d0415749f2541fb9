import { centerOf, findLabeled, press, simulate, ticks } from "big-bang-ts";
import { expect, test } from "vitest";
import program, { draw, next } from "./program.ts";

// An enumeration gets one example for each of its values.
test("red turns green, green turns yellow, and yellow turns red", () => {
  expect(next("red")).toBe("green");
  expect(next("green")).toBe("yellow");
  expect(next("yellow")).toBe("red");
});

test("one bulb is lit: red at the top, yellow in the middle, green at the bottom", () => {
  const litAt = (light) => findLabeled(draw(light), "lit").map((box) => centerOf(box).y);
  expect(["red", "yellow", "green"].map(litAt)).toEqual([[80], [170], [260]]);
});

test("three ticks bring the light back to red", () => {
  expect(simulate(program, [ticks(3)])).toBe("red");
});

test("the space bar, and no other key, changes the light at once", () => {
  expect(simulate(program, [press(" ")])).toBe("green");
  expect(simulate(program, [press("x")])).toBe("red");
});
