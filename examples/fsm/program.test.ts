import {
  crop,
  isCharacter,
  press,
  sameImage,
  sceneOf,
  simulate,
  square,
  textsOf,
} from "big-bang-ts";
import { checkProgram, findPlay } from "big-bang-ts/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { ERROR_COLOR } from "./draw.ts";
import { follow } from "./machine.ts";
import program, { ABCD, runMachine } from "./program.ts";

const typing = (word, machine = program) => simulate(machine, [...word].map(press));
const says = (words) => (run) => textsOf(sceneOf(program, run)).join().includes(words);

test.each(["ad", "abd", "acd", "abccbd"])("%s is accepted", (word) => {
  expect(typing(word)).toEqual({ kind: "at", state: "done" });
});

test.each(["b", "d", "aa", "abx", "A"])("%s is an error at its last key", (word) => {
  expect(typing(word)).toEqual({ kind: "error", key: word.at(-1) });
});

test("no key leads out of the error state", () => {
  expect(follow(ABCD, { kind: "error", key: "x" }, "a")).toEqual({ kind: "error", key: "x" });
});

test.each(["wheel-down", "\t", "shift", "control", "capital", "escape", "f6"])(
  "%j types nothing, and is not an error",
  (key) => {
    expect(simulate(program, [press(key)])).toEqual(program.initial);
  },
);

test("a machine may still have a transition on such a key", () => {
  const entered = runMachine({ ...ABCD, transitions: [{ from: "start", key: "\r", to: "done" }] });
  expect(typing("\r", entered)).toEqual({ kind: "at", state: "done" });
});

test("the machine accepts what the regular expression does", () => {
  const words = fc.string({ unit: fc.constantFrom(..."aabcddx"), maxLength: 5 });
  fc.assert(
    fc.property(words, (word) => (typing(word).state === "done") === /^a[bc]*d/.test(word)),
    { numRuns: 500 },
  );
});

test("the scene has the colour of the state", () => {
  const colors = { "": "white", a: ABCD.colors.middle, ad: ABCD.colors.done, x: ERROR_COLOR };
  for (const [word, color] of Object.entries(colors)) {
    const corner = crop(0, 0, 5, 5, sceneOf(program, typing(word)));
    expect(sameImage(corner, square(5, "solid", color))).toBe(true);
  }
});

test("another machine runs too, and goes on from a final state that has a way out", () => {
  const parity = runMachine({
    title: "An even number of x",
    initial: "even",
    final: "even",
    transitions: [
      { from: "even", key: "x", to: "odd" },
      { from: "odd", key: "x", to: "even" },
    ],
    colors: { even: "lightgreen", odd: "pink" },
  });
  expect(typing("xxx", parity)).toEqual({ kind: "at", state: "odd" });
  expect(textsOf(sceneOf(parity, typing("xxxx", parity)))).toContain("Accepted");
});

test("a search finds both an accepted word and an error", () => {
  expect(findPlay(program, { goal: says("Accepted") })).toBeDefined();
  expect(findPlay(program, { goal: says("Error") })).toBeDefined();
});

test("the machine never goes back to the start", () => {
  checkProgram(program, {
    everyStep: {
      "every character leads away from it": (_, event, after) =>
        event.kind !== "key" || !isCharacter(event.key) || after.state !== "start",
    },
    maxEvents: 200,
  });
});
