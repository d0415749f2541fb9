import { describe, expect, test } from "vitest";
import { countSteps } from "../../../src/world/event.ts";
import { isHumanPlay } from "../support.ts";
import { judge } from "./judge.ts";
import { gamesOf, SETS } from "./sets.ts";

const gamesIn = async (set) => (await gamesOf(set)).map((game) => ({ ...game, set }));
const games = (await Promise.all(SETS.map(gamesIn))).flat();

describe.each(games)("in $name of $set", ({ makeSound, faults }) => {
  test.each(faults)("the witness of $name shows it, and the sound game passes", (fault) => {
    expect(fault.witness, "witnesses.json lacks this fault").toBeDefined();
    const { seed, events } = fault.witness;
    const steps = countSteps(events);
    const period = Math.max(1, steps);
    expect(isHumanPlay(events, fault.make().program.keyRepeat)).toBe(true);
    expect(judge(fault.make(), seed, events, period)).toEqual({ steps, broken: fault.breaks });
    expect(judge(makeSound(), seed, events, period).broken).toBeUndefined();
  });
});
