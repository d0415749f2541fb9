import { initialWorld, press, replay, simulate, ticks, withRandom } from "big-bang-ts";
import { describe, expect, test } from "vitest";
import { autoplay, CheckFailure, findPlay } from "../../src/tools/testing/index.ts";
import { programOf, wanderer } from "../support/programs.ts";

const dial = programOf(0, { onKey: (n, key) => n + (key === "up" ? 1 : key === "down" ? -1 : 0) });

describe("findPlay", () => {
  test("needs no events when the first world is the goal", () => {
    expect(findPlay(dial, { goal: (n) => n === 0 }).events).toEqual([]);
  });

  test("starts from the world given, and leaves out what is not needed", () => {
    const trace = findPlay(dial, { goal: (n) => n === 98, from: 100 });
    expect([trace.from, trace.events]).toEqual([100, [press("down"), press("down")]]);
  });

  test("ends in the middle of a run of ticks", () => {
    const clock = programOf(0, { onTick: (n) => n + 1 });
    expect(findPlay(clock, { goal: (n) => n === 777 }).events).toEqual([ticks(777)]);
  });

  test("gives undefined after exactly maxEvents events", () => {
    let calls = 0;
    const program = programOf(0, {
      onTick: (n) => (calls++, n + 1),
      onKey: (n) => (calls++, n - 1),
    });
    expect(findPlay(program, { goal: () => false, maxEvents: 4321 })).toBeUndefined();
    expect(calls).toBe(4321);
  });

  test("plays the seed that it is given", () => {
    expect(findPlay(wanderer, { goal: (world) => world.log.length > 3, seed: 7 }).seed).toBe(7);
  });

  test("tries other seeds after 1,000 fresh starts, when the given one cannot be won", () => {
    const deal = (_, seed) => withRandom(seed, (random) => random.int(1, 1_000_000))[0];
    const losing = initialWorld(programOf(0, { onStart: deal }), 7);
    const dealt = [];
    const program = programOf(0, {
      onStart: (world, seed) => (dealt.push(deal(world, seed)), dealt.at(-1)),
      onKey: (n) => n,
      controls: { a: "pass" },
    });
    const trace = findPlay(program, { goal: (n) => n !== losing, seed: 7 });
    expect(dealt.findIndex((n) => n !== losing)).toBe(1000);
    expect(initialWorld(program, trace.seed)).not.toBe(losing);
  });

  test("tries other seeds too when the given one stops the game at once", () => {
    const deal = (_, seed) => withRandom(seed, (random) => random.int(1, 1_000_000))[0];
    const losing = initialWorld(programOf(0, { onStart: deal }), 7);
    const program = { ...dial, onStart: deal, stopWhen: (n) => n === losing };
    expect(findPlay(program, { goal: (n) => n !== losing, seed: 7 })?.events).toEqual([]);
  });

  test("reports a handler that throws, with the play that makes it", () => {
    const program = programOf(0, { onTick: (n) => (n === 5 ? null.x : n + 1) });
    expect(() => findPlay(program, { goal: (n) => n > 9 })).toThrow(CheckFailure);
    expect(() => findPlay(program, { goal: (n) => n > 9 })).toThrow("[ticks(6)]");
  });

  test("does not pass off a play that only mutation made possible", () => {
    const program = programOf(
      { list: [] },
      {
        onTick: ({ list }) => (list.length === 0 ? { list: [1] } : (list.push(1), { list })),
      },
    );
    expect(() => findPlay(program, { goal: (w) => w.list.length > 4 })).toThrow(
      "no handler mutates",
    );
  });

  test("refuses bad options", () => {
    expect(() => findPlay(dial, {})).toThrow("findPlay: expects a function as the goal");
    expect(() => findPlay(dial, { gaol: Boolean })).toThrow('Did you mean "goal"?');
    expect(() => findPlay(dial, { goal: (n) => n })).toThrow("must return true or false");
  });
});

describe("autoplay", () => {
  const falling = { ...dial, onTick: (n) => n - 1, stopWhen: (n) => n <= -4 };

  test("asks before each tick", () => {
    const trace = autoplay(falling, (_, n) => (n < 0 ? [press("up")] : []), { maxTicks: 3 });
    expect(trace.events).toEqual([ticks(1), press("up"), ticks(1), press("up"), ticks(1)]);
    expect(replay(falling, trace).right).toBe(-1);
  });

  test("ends with the event that stops the program", () => {
    const trace = autoplay(falling, () => Array(9).fill(press("down")), { maxTicks: 100 });
    expect(trace.events).toEqual(Array(4).fill(press("down")));
  });

  test("records its seed", () => {
    const trace = autoplay(wanderer, () => [], { seed: 5, maxTicks: 20 });
    expect(replay(wanderer, trace).right).toEqual(simulate(wanderer, [ticks(20)], { seed: 5 }));
  });

  test("refuses a missing limit, and an answer that is no list", () => {
    expect(() => autoplay(falling, () => [], {})).toThrow("as maxTicks, given undefined");
    expect(() => autoplay(falling, () => press("up"), { maxTicks: 1 })).toThrow("expects a list");
  });
});
