import { press, release, simulate } from "big-bang-ts";
import fc from "fast-check";
import { expect, test } from "vitest";
import { eventsArbitrary, realArbitrary } from "../../src/tools/testing/index.ts";
import { programOf } from "../support/programs.ts";
import { isHumanPlay } from "./support.ts";

test("realArbitrary puts about a tenth of its numbers in each tenth of the range", () => {
  const numbers = fc.sample(realArbitrary(-5, 5), 5000);
  for (let low = -5; low < 5; low++) {
    expect(Math.abs(numbers.filter((n) => Math.floor(n) === low).length - 500)).toBeLessThan(100);
  }
});

test("realArbitrary stays in any range", () => {
  const end = fc.double({ noNaN: true, noDefaultInfinity: true });
  fc.assert(
    fc.property(end, end, (one, other) => {
      const [low, high] = [Math.min(one, other), Math.max(one, other)];
      return fc.sample(realArbitrary(low, high), 10).every((n) => n >= low && n <= high);
    }),
  );
});

test("realArbitrary shrinks to the number nearest 0, and refuses a range that is backwards", () => {
  expect(fc.check(fc.property(realArbitrary(-9, -2), () => false)).counterexample).toEqual([-2]);
  expect(() => realArbitrary(2, 1)).toThrow("at least 2 as the high end, given 1");
});

const program = programOf(0, {
  onTick: (n) => n,
  onKey: (n) => n,
  onRelease: (n, key) => (key === "j" ? n + 1 : n),
  onMouse: (n) => n,
  keyRepeat: false,
});

test("eventsArbitrary makes long, possible play with the keys that matter", () => {
  const plays = fc.sample(eventsArbitrary(program), 30);
  expect(plays.every((events) => isHumanPlay(events, false))).toBe(true);
  expect(Math.max(...plays.map((events) => events.length))).toBeGreaterThan(100);
  expect(new Set(plays.flat().map(({ key = "j" }) => key))).toEqual(new Set(["j"]));
});

test("eventsArbitrary shrinks to possible play", () => {
  const stays = fc.property(eventsArbitrary(program), (events) => simulate(program, events) === 0);
  expect(fc.check(stays).counterexample).toEqual([[press("j"), release("j")]]);
});
