import { expect, test } from "vitest";
import { makeSeed, simulate, square, withRandom } from "../../src/index.ts";

const STILL = { initial: 0, toDraw: () => square(9, "solid", "red") };

test.each([
  [{ stopWith: () => 0 }, /"stopWith". In place of Racket's stop-with, return the last world/],
  [{ "stop-with": () => 0 }, /In place of Racket's stop-with/],
  [{ onReceive: () => 0 }, /"onReceive". Racket uses that to talk to a universe/],
  [{ register: "localhost" }, /universe/],
  [{ onPad: () => 0 }, /use onKey/],
  [{ closeOnStop: true }, /leave it out/],
  [{ onDraw: () => 0 }, /Did you mean "toDraw"/],
  [{ "on-tick": () => 0 }, /Did you mean "onTick"/],
  [{ onTick: [() => 0, 0.1] }, /that goes in ticksPerSecond/],
])("a program with %o is told what to do in place of Racket's habit", (fields, words) => {
  expect(() => simulate({ ...STILL, ...fields }, [])).toThrow(words);
});

test("a slow clock is legal", () => {
  expect(simulate({ ...STILL, ticksPerSecond: 1 / 10 }, [])).toBe(0);
});

test.each([
  [(random) => random.int(4), "For Racket's (random 4), write random.int(0, 3)."],
  [(random) => random.real(4), "write random.real(0, 4)."],
  [(random) => random.real(), "For Racket's (random), write random.real(0, 1)."],
])("dice that are given one end, or none, ask for both", (use, words) => {
  expect(() => withRandom(makeSeed(1), use)).toThrow(words);
});
