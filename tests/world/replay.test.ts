import fc from "fast-check";
import { right } from "fp-ts/lib/Either.js";
import { expect, test } from "vitest";
import { circle, parseTrace, press, replay, serializeTrace, simulate, ticks } from "big-bang-ts";
import { checksumOf } from "../../src/values/checksum.ts";
import { recordTrace } from "../../src/world/players/recorder.ts";
import { anyEvents, longList, programOf, wanderer } from "../support/programs.ts";

const counter = programOf(0, { onTick: (n) => n + 1 });
const problem = (result) => result.left?.message;

test("replay equals play, also by way of a file", () => {
  fc.assert(
    fc.property(anyEvents, fc.nat(), (events, seed) => {
      const trace = recordTrace(wanderer, events, { seed });
      expect(parseTrace(serializeTrace(trace))).toEqual(right(trace));
      expect(replay(wanderer, trace)).toEqual(right(simulate(wanderer, events, { seed })));
    }),
  );
});

test("a drift is placed between two checksums", () => {
  const trace = recordTrace(counter, [ticks(450)]);
  const skipping = (at: number) => ({
    ...counter,
    onTick: (n: number) => (n === at ? n + 2 : n + 1),
  });
  expect(problem(replay(skipping(250), trace))).toContain("between step 200 and step 300");
  expect(problem(replay(skipping(449), trace))).toContain("between step 400 and step 450");
  expect(problem(replay({ ...counter, initial: 1 }, trace))).toContain(
    "at step 0, the first world",
  );
});

test("a trace that has lost its last events does not pass for whole", () => {
  const trace = { ...recordTrace(counter, [ticks(150)]), events: [ticks(120)] };
  expect(problem(replay(counter, trace))).toContain(
    "the events end at step 120, but there is a checksum for step 150",
  );
});

test("a handler's failure is a Left that gives the step", () => {
  const result = replay(
    { ...counter, onKey: () => NaN },
    { seed: 0, events: [ticks(7), press("a")] },
  );
  expect(problem(result)).toContain("replay: at step 8, onKey made NaN");
});

test("passing the Either from parseTrace is the programmer's mistake", () => {
  expect(() => replay(counter, parseTrace("") as never)).toThrow("the trace is its field right");
});

test("different worlds have different checksums", () => {
  const worlds = [
    0,
    1e-300,
    "0",
    "",
    null,
    false,
    [],
    {},
    [0],
    [[]],
    [0, 1],
    [1, 0],
    { a: 0, b: 1 },
    { a: 1, b: 0 },
    new Set([0]),
    new Map([[0, 1]]),
    new Date(0),
    circle(1, "solid", "red"),
    longList(1),
    longList(2),
  ];
  expect(new Set(worlds.map(checksumOf)).size).toBe(worlds.length);
});

test("a checksum ignores the order of fields, sharing, and the name of a class", () => {
  const part = [1];
  const instance = new (class {
    b = [1];
    a = [1];
  })();
  expect(checksumOf({ a: part, b: part })).toBe(checksumOf(instance));
});

test("a world that holds itself has the same checksum whatever was hashed before", () => {
  const ring = () => {
    const [a, b]: Record<string, unknown>[] = [{ n: 1 }, { n: 2 }];
    return [Object.freeze(Object.assign(a, { b })), Object.freeze(Object.assign(b, { a }))];
  };
  const [a, b] = ring();
  checksumOf(b);
  expect(checksumOf(a)).toBe(checksumOf(ring()[0]));
});
