import { makeSeed, press, release, simulate, withRandom } from "big-bang-ts";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkProgram, eventsArbitrary, worldsArbitrary } from "../../src/tools/testing/index.ts";
import { pathsReadBy } from "../../src/tools/testing/relevance.ts";
import { numberFor } from "../../src/tools/testing/shrink/restarts.ts";
import { programOf } from "../support/programs.ts";
import { failureOf } from "./support.ts";

const QUICK = { maxEvents: 3000 };
const climber = programOf(
  { at: { height: 0 }, steps: [{ size: 2 }, { size: 5 }], isTired: false },
  {
    onKey: (w, key) => ({ ...w, at: { height: key === "up" ? w.at.height + 1 : 0 } }),
    stopWhen: (w) => w.at.height === 12,
    controls: { up: "climb", a: "fall", b: "fall" },
  },
);

describe("sometimes", () => {
  test("passes once each has held", () => {
    const sometimes = { "it falls from high up": (a, _, b) => a.at.height - b.at.height === 11 };
    expect(checkProgram(climber, { sometimes, ...QUICK }).steps).toBe(3000);
  });

  test("fails with the names of those that never held, and how far the search got", () => {
    const sometimes = { moves: (a, _, b) => a !== b, flies: () => false, digs: () => false };
    const { message, property } = failureOf(climber, { sometimes, ...QUICK });
    expect(property).toBe("flies");
    expect(message).toContain('"flies" and "digs" never held in 3,000 steps.');
    expect(message).toContain("world.at.height: 0 to 12");
  });

  test("steers by the fields that it reads", () => {
    const isRead = pathsReadBy(climber.initial, [(w) => w.at.height + w.steps.length]);
    expect(["at.height", "steps[].size", "isTired"].map(isRead)).toEqual([true, true, false]);
  });
});

test("a pass says whether the game stopped, and the range of each number", () => {
  expect(checkProgram(climber, QUICK).reached).toEqual({
    stopped: true,
    ranges: {
      "world.at.height": { min: 0, max: 12 },
      "world.steps.length": { min: 2, max: 2 },
      "world.steps[].size": { min: 2, max: 5 },
    },
  });
  expect(checkProgram(climber, { maxEvents: 5 }).reached.stopped).toBe(false);
});

describe("worldsArbitrary", () => {
  // Play breaks a brick in 5,000 ticks, so no short search gets to the last.
  const wall = programOf(
    { time: 0, wall: { bricks: Array.from({ length: 60 }, (_, n) => n) } },
    {
      onTick: ({ time, wall: { bricks } }) => ({
        time: time + 1,
        wall: { bricks: time % 5000 === 0 ? bricks.slice(1) : bricks },
      }),
    },
  );
  const always = { "two bricks are left": (w) => w.wall.bricks.length > 1 };

  test("reaches the last brick, and a failure says that play may not", () => {
    const { message, world } = failureOf(wall, { worlds: worldsArbitrary(wall), always, ...QUICK });
    expect(world.wall.bricks).toHaveLength(1);
    expect(message).toMatch(/play may not reach it.*checkWith/);
  });

  test("keeps to checkWith", () => {
    const worlds = fc.sample(
      worldsArbitrary({ ...wall, checkWith: (w) => w.wall.bricks.length > 20 }),
      500,
    );
    expect(Math.min(...worlds.map((w) => w.wall.bricks.length))).toBeGreaterThan(20);
    expect(worlds.some((w) => w.wall.bricks.length < 35)).toBe(true);
  });

  test("gives the one world of a program that never changes", () => {
    expect(fc.sample(worldsArbitrary(programOf("still")), 2)).toEqual(["still", "still"]);
  });
});

test("eventsArbitrary opens files that the program saves", () => {
  const program = programOf(0, {
    onTick: (n) => n + 1,
    toSave: String,
    onLoad: (_, text) => Number(text),
  });
  const loads = fc
    .sample(eventsArbitrary(program), 5)
    .flat()
    .filter(({ kind }) => kind === "load");
  expect(new Set(loads.map(({ text }) => Number(text))).size).toBeGreaterThan(3);
});

describe("generated play", () => {
  test("types a word that the world holds", () => {
    const onKey = (w, key) =>
      key === "\r"
        ? { ...w, typed: "", isOpen: w.typed === w.word }
        : key.length === 1
          ? { ...w, typed: w.typed + key }
          : w;
    const program = programOf({ word: "sesame", typed: "", isOpen: false }, { onKey });
    expect(failureOf(program, { always: { shut: (w) => !w.isOpen } }).trace.events).toEqual(
      [..."sesame\r"].map(press),
    );
  });

  test("finds a chord", () => {
    const program = programOf(
      { isHeld: false, undone: 0 },
      {
        onKey: (w, key) =>
          key === "control"
            ? { ...w, isHeld: true }
            : key === "z" && w.isHeld
              ? { ...w, undone: w.undone + 1 }
              : w,
        onRelease: (w, key) => (key === "control" ? { ...w, isHeld: false } : w),
        keyRepeat: false,
      },
    );
    const { trace } = failureOf(program, { always: { few: (w) => w.undone < 2 } });
    expect(trace.events).toEqual([press("control"), press("z"), release("z"), press("z")]);
  });
});

describe("shrinking", () => {
  test("any seed has a number that makes it", () => {
    fc.assert(
      fc.property(
        fc.nat(2 ** 32 - 1),
        (randomState) => makeSeed(numberFor({ randomState })).randomState === randomState,
      ),
    );
  });

  test("swaps new games for the seed of the last", () => {
    const deal = (from) => {
      const [card, seed] = withRandom(from, (random) => random.int(1, 3000));
      return { card, seed, isShown: false };
    };
    const program = programOf(deal(makeSeed(0)), {
      onStart: (_, seed) => deal(seed),
      onKey: (w, key) => (key === "n" ? deal(w.seed) : { ...w, isShown: true }),
      controls: { n: "new game", s: "show" },
    });
    const { trace } = failureOf(program, { always: { lucky: (w) => !w.isShown || w.card !== 13 } });
    expect(trace.events).toEqual([press("s")]);
    expect(simulate(program, trace.events, trace).card).toBe(13);
  });
});
