// The whole corpus on the default budget is bench/faults/. Here, the faults that come early get a quick turn.
import { replay, simulate, ticks } from "big-bang-ts";
import { right } from "fp-ts/lib/Either.js";
import { expect, test } from "vitest";
import { checkProgram } from "../../src/tools/testing/index.ts";
import { MUTATES, NAN, RETURNS, THROWS } from "./corpus/format.ts";
import { gamesOf } from "./corpus/sets.ts";
import { failureOf, isHumanPlay } from "./support.ts";

const [first, second, third] = await Promise.all(["first", "second", "third"].map(gamesOf));
const QUICK_GAMES = ["key-sequence", "mouse-driven"];
const quick = first.flatMap(({ name, faults }) =>
  faults.filter(({ witness }) => witness.events.length <= 12 || QUICK_GAMES.includes(name)),
);

/** The faults that stop a step, so that there is no world after it. */
const CRASHES = [THROWS, MUTATES, NAN, RETURNS];

test.each(quick)("finds that $name", ({ make, breaks }) => {
  const { program, properties } = make();
  const { property, trace, world, cause } = failureOf(program, properties);
  expect(property).toBe(breaks);
  expect(isHumanPlay(trace.events)).toBe(true);
  const replayed = replay(program, trace);
  if (!CRASHES.includes(breaks)) return expect(replayed).toEqual(right(world));

  // The replay must crash in the same way, at the last step, from the same world.
  const steps = trace.events.flatMap((event) =>
    event.kind === "tick" ? Array(event.count).fill(ticks(1)) : [event],
  );
  expect(replayed.left?.message).toContain(`at step ${steps.length},`);
  expect(replayed.left?.message).toContain(cause.message);
  expect(simulate(program, steps.slice(0, -1), trace)).toEqual(world);
});

test.each([...first, ...second, ...third])(
  "raises no alarm on the sound $name",
  ({ makeSound }) => {
    const { program, properties } = makeSound();
    const { steps } = checkProgram(program, { ...properties, maxEvents: 10_000 });
    expect(steps).toBeGreaterThanOrEqual(10_000);
  },
);

test.each([
  [0, "seven exact jumps", "fastFallTunnels"],
  [1, "seven exact jumps", "fastFallTunnels"],
  [0, "a whole course with no life lost", "flagBonusLifeOverCap"],
  [0, "a life lost after a checkpoint", "checkpointRespawnsCoins"],
  [0, "a rare run of keys and dice", "rareComboFraction"],
  [2, "several lines at once, after nine", "levelSkippedAtTen"],
])("with seed %i, finds a fault that lies behind %s", (seed, _, fault) => {
  const { make, breaks } = second
    .flatMap(({ faults }) => faults)
    .find(({ name }) => name === fault);
  const { program, properties } = make();
  expect(failureOf(program, { ...properties, seed }).property).toBe(breaks);
});

test.each(["noShieldOnNewWave", "thirdWaveDelayIsZero"])(
  "%s, at the end of a long shoot-out, takes fewer events than its witness",
  (fault) => {
    const { make, witness } = [...second, ...third]
      .flatMap(({ faults }) => faults)
      .find(({ name }) => name === fault);
    const { program, properties } = make();
    const { trace } = failureOf(program, properties);
    expect(trace.events.length).toBeLessThan(witness.events.length);
    expect(isHumanPlay(trace.events)).toBe(true);
  },
);
