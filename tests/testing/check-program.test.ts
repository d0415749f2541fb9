import {
  circle,
  emptyScene,
  label,
  placeImage,
  press,
  release,
  square,
  ticks,
  withRandom,
} from "big-bang-ts";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkProgram, realArbitrary } from "../../src/tools/testing/index.ts";
import { programOf } from "../support/programs.ts";
import { failureOf, isHumanPlay } from "./support.ts";

const counter = programOf(0, { onTick: (n) => n + 1 });
const QUICK = { maxEvents: 3000 };

describe("properties", () => {
  test("always is asked of the first world too", () => {
    const failure = failureOf(counter, { always: { positive: (n) => n > 0 } });
    expect([failure.property, failure.trace.events, failure.world]).toEqual(["positive", [], 0]);
  });

  test("everyStep sees a run of ticks one at a time", () => {
    const everyStep = { one: (before, event, after) => event.count === 1 && after === before + 1 };
    expect(checkProgram(counter, { everyStep, ...QUICK }).steps).toBe(3000);
  });

  test("a property that throws fails, and says what it threw", () => {
    const failure = failureOf(counter, { always: { safe: (n) => n < 3 || null.x } });
    expect(failure.trace.events).toEqual([ticks(3)]);
    expect(failure.message).toContain("The property itself threw");
  });

  const reachesTen = (withinTicks) => ({
    eventually: { ten: { whenever: (n) => n === 0, reaches: (n) => n === 10, withinTicks } },
    maxEvents: 2,
  });

  test("a deadline gets extra ticks beyond the budget, and is met on its very last tick", () => {
    expect(checkProgram(counter, reachesTen(10)).triggered).toEqual({ ten: 1 });
    expect(failureOf(counter, reachesTen(9)).trace.events).toEqual([ticks(9)]);
  });

  test("stopping discharges a deadline", () => {
    expect(checkProgram({ ...counter, stopWhen: (n) => n === 5 }, reachesTen(9)).steps).toBe(5);
  });

  test("triggered shows a deadline that never applied", () => {
    const idle = { whenever: (n) => n < 0, reaches: () => false, withinTicks: 1 };
    expect(checkProgram(counter, { eventually: { idle }, ...QUICK }).triggered).toEqual({
      idle: 0,
    });
  });

  test("checkWith is a property", () => {
    const failure = failureOf({ ...counter, checkWith: (n) => n < 700 });
    expect([failure.property, failure.trace.events]).toEqual([
      "every world passes checkWith",
      [ticks(700)],
    ]);
  });

  test.each([
    ["Math.random in onStart", { onStart: () => Math.random() }],
    ["the time in onTick", { onTick: () => Date.now() }],
    ["a coin toss in onKey", { onKey: (n) => n + Math.round(Math.random()) }],
  ])("%s is not repeatable", (_, handlers) => {
    expect(failureOf(programOf(0, handlers)).property).toBe("the same events give the same world");
  });

  test("lastScene is drawn", () => {
    const program = {
      ...counter,
      stopWhen: (n) => n === 90,
      lastScene: () => circle(-1, "solid", "red"),
    };
    expect(failureOf(program).message).toContain("lastScene failed");
  });
});

describe("the budget", () => {
  test("a program that stops at once, or has no handlers, takes no step", () => {
    expect(checkProgram({ ...counter, stopWhen: () => true }).steps).toBe(0);
    expect(checkProgram(programOf(0, { onKey: (n) => n, stopWhen: () => true })).steps).toBe(0);
    expect(checkProgram(programOf("still")).steps).toBe(0);
  });

  test("a program with few worlds ends once it has shown them all", () => {
    expect(checkProgram(programOf(0, { onKey: (n) => (n + 1) % 3 })).steps).toBeLessThan(30_000);
  });

  test("by default, a huge world gets fewer steps", () => {
    const cells = Array.from({ length: 10_000 }, (_, index) => index);
    const { steps } = checkProgram(programOf(cells, { onTick: (all) => all.map((n) => n + 1) }));
    expect(steps).toBeGreaterThan(500);
    expect(steps).toBeLessThan(3000);
  });

  test("the same seed gives the same play, and another seed another", () => {
    const playFor = (seed) => {
      const seen = [];
      const everyStep = { noted: (_, event) => seen.push(event) > 0 };
      checkProgram({ ...counter, onMouse: (n, x) => n + x }, { everyStep, seed, ...QUICK });
      return JSON.stringify(seen);
    };
    expect(playFor(1)).toBe(playFor(1));
    expect(playFor(1)).not.toBe(playFor(2));
  });
});

describe("generated play", () => {
  test.each([true, false])("is what a person could do (keyRepeat %s)", (keyRepeat) => {
    const noted = (events, event) => [...events, event];
    const program = programOf([], {
      onKey: (events, key) => noted(events, press(key)),
      onRelease: (events, key) => noted(events, release(key)),
      onMouse: (events, x, y, action) => noted(events, { kind: "mouse", x, y, action }),
      stopWhen: (events) => events.length >= 30,
      controls: { a: "one", b: "other" },
      size: { width: 100, height: 50 },
      keyRepeat,
    });
    const always = {
      human: (events) => isHumanPlay(events, keyRepeat),
      listed: (events) => events.every(({ key = "a" }) => "ab".includes(key)),
      near: (events) =>
        events.every(({ x = 0, y = 0 }) => x >= -20 && x < 120 && y >= -20 && y < 70),
    };
    expect(checkProgram(program, { always, ...QUICK }).steps).toBe(3000);
  });

  test("presses the key that a program with only onRelease waits for", () => {
    const program = programOf(0, { onRelease: (n, key) => (key === "q" ? n + 1 : n) });
    const { trace } = failureOf(program, { always: { few: (n) => n < 2 } });
    expect(trace.events).toEqual([press("q"), release("q"), press("q"), release("q")]);
  });

  test.each([
    ["labelled", (image) => label("button", image)],
    ["unlabelled", (image) => image],
  ])("hits a tiny %s button, and shrinks to its corner", (_, name) => {
    const program = programOf(false, {
      toDraw: () => placeImage(name(square(4, "solid", "red")), 1702, 902, emptyScene(2000, 2000)),
      onMouse: (_, x, y, action) =>
        action === "button-down" && x >= 1700 && x < 1704 && y >= 900 && y < 904,
    });
    const { trace } = failureOf(program, { always: { missed: (hit) => !hit }, ...QUICK });
    expect(trace.events).toEqual([{ kind: "mouse", x: 1700, y: 900, action: "button-down" }]);
  });

  test("tries many seeds, and says which one failed", () => {
    const program = programOf(0, {
      onStart: (_, seed) => withRandom(seed, (random) => random.int(1, 200))[0],
    });
    const failure = failureOf(program, { always: { lucky: (n) => n !== 13 } });
    expect(failure.message).toContain(`simulate(program, [], { seed: ${failure.trace.seed} });`);
  });

  test("opens what the program saves", () => {
    const program = { ...counter, toSave: String, onLoad: (_, text) => Number(text.slice(0, 1)) };
    const everyStep = { kept: (before, event, after) => event.kind !== "load" || after === before };
    expect(failureOf(program, { everyStep }).trace.events.at(-1).kind).toBe("load");
  });

  test("keeps to the events given, also while it shrinks", () => {
    const events = fc
      .integer({ min: 50, max: 90 })
      .map((x) => ({ kind: "mouse", x, y: 7, action: "drag" }));
    const program = programOf(0, { onMouse: (n) => n + 1, onKey: () => 99 });
    const { trace } = failureOf(program, { events, always: { few: (n) => n < 2 } });
    expect(trace.events).toEqual(Array(2).fill({ kind: "mouse", x: 50, y: 7, action: "drag" }));
  });
});

describe("generated worlds", () => {
  const falling = programOf({ y: 0, dy: 0 }, { onTick: ({ y, dy }) => ({ y: y + dy, dy }) });

  test("shrink, but not out of their arbitrary", () => {
    const worlds = fc.record({
      y: fc.integer({ min: 20, max: 100 }),
      dy: fc.integer({ min: -5, max: 5 }),
    });
    const { trace } = failureOf(falling, {
      worlds,
      everyStep: { slow: (a, _, b) => b.y - a.y < 3 },
    });
    expect([trace.from, trace.events]).toEqual([{ y: 20, dy: 3 }, [ticks(1)]]);
  });

  test("replace the program's own first world", () => {
    const worlds = fc.record({ y: realArbitrary(1, 2), dy: realArbitrary(0, 1) });
    expect(
      checkProgram(falling, { worlds, always: { low: (w) => w.y >= 1 }, ...QUICK }).runs,
    ).toBeGreaterThan(20);
  });
});

test.each([
  [{ allways: {} }, 'has no option "allways". Did you mean "always"?'],
  [{ always: () => true }, "a record of named properties as always"],
  [{ always: { ok: true } }, 'a function as always["ok"]'],
  [
    { always: { ok: () => undefined } },
    '"ok" must return true or false, but returned undefined. Is a return missing?',
  ],
  [
    { eventually: { ok: { whenever: Boolean, reaches: Boolean, withinTick: 3 } } },
    'Did you mean "withinTicks"?',
  ],
  [{ worlds: [1, 2] }, "write fc.constantFrom(...list)"],
  [{ events: fc.constant("left") }, 'something like ticks(1) or press("left")'],
  [{ progress: () => "far" }, 'progress must return a number, but returned "far"'],
  [{ maxEvents: -1 }, "a whole number of at least 0 as maxEvents"],
])("bad options are refused: %#", (options, words) => {
  expect(() => checkProgram(counter, options)).toThrow(words);
});
