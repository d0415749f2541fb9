import { findLabeled, press, sceneOf, simulate, textsOf } from "big-bang-ts";
import { checkProgram } from "big-bang-ts/testing";
import { expect, test } from "vitest";
import program, { growCrab } from "./program.ts";

const TRAITS = { name: "Herman", color: "orange", disposition: "grumpy" };
const small = (size) => ({ kind: "small-shelled", ...TRAITS, size });
const large = (size) => ({ kind: "large-shelled", ...TRAITS, size });

// A union gets an example of each kind, and a boundary gets one on each side.
test("a small crab grows by 1 mm, and nothing else about it changes", () => {
  expect(growCrab(small(5))).toEqual(small(6));
});

test("a crab that grows to exactly 14 mm keeps its small shell", () => {
  expect(growCrab(small(13))).toEqual(small(14));
});

test("a crab that grows past 14 mm moves to a large shell", () => {
  expect(growCrab(small(14))).toEqual(large(15));
  expect(growCrab(small(13.5))).toEqual(large(14.5));
});

test("a large crab grows by 1 mm in its large shell", () => {
  expect(growCrab(large(15))).toEqual(large(16));
});

test("the space bar, and no other key, feeds the crab", () => {
  expect(simulate(program, [press(" "), press("x")], { from: small(9) })).toEqual(small(10));
});

test("the scene shows the crab's name, what it is like and its shell", () => {
  const scene = sceneOf(program, large(15));
  expect(textsOf(scene)).toEqual(
    expect.arrayContaining(["Herman", "15 mm, grumpy and large-shelled"]),
  );
  expect(findLabeled(scene, "large shell")).toHaveLength(1);
  expect(findLabeled(sceneOf(program, small(14)), "small shell")).toHaveLength(1);
});

test("a crab that is fed for long enough is fully grown", () => {
  const crab = simulate(program, Array(50).fill(press(" ")));
  expect(crab.size).toBe(30);
  expect(textsOf(sceneOf(program, crab))).toContain("Fully grown!");
});

test("a crab always has the shell that suits its size", () => {
  checkProgram(program, {
    always: {
      "large shells are for crabs over 14 mm": (crab) =>
        crab.kind === (crab.size > 14 ? "large-shelled" : "small-shelled"),
    },
    maxEvents: 1000,
  });
});
