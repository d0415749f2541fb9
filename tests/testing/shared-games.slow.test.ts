// Only bench/shared-faults/ searches the set that the search was not tuned on.
import { parseTrace, replay, serializeTrace } from "big-bang-ts";
import { describe, expect, test } from "vitest";
import { checkProgram } from "../../src/tools/testing/index.ts";
import { countSteps } from "../../src/world/event.ts";
import { NAN, THROWS } from "./corpus/format.ts";
import { isLivePlay, judge } from "./shared-games/judge.ts";
import { GAMES as TUNED } from "./shared-games/tuned.ts";
import { GAMES as UNSEEN } from "./shared-games/unseen.ts";
import { failureOf } from "./support.ts";

const faultsIn = (games) =>
  games.flatMap(({ faults, make }) =>
    Object.entries(faults).map(([name, fault]) => ({ ...fault, name, make })),
  );

test.each(faultsIn([...TUNED, ...UNSEEN]))(
  "the witness shows that $name",
  ({ name, make, breaks, witness }) => {
    expect(isLivePlay(make().program, witness)).toBe(true);
    expect(judge(make(name), witness)).toEqual({ steps: countSteps(witness), broken: breaks });
    expect(judge(make(), witness).broken).toBeUndefined();
  },
);

describe("checkProgram", () => {
  test.each(faultsIn(TUNED))("finds that $name", ({ name, make, breaks, witness }) => {
    const { program, properties } = make(name);
    const { property, trace, world } = failureOf(program, properties);
    const steps = countSteps(trace.events);
    expect(property).toBe(breaks);
    expect(isLivePlay(program, trace.events)).toBe(true);
    expect(judge(make(name), trace.events)).toEqual({ steps, broken: breaks });
    expect(trace.events.length).toBeLessThanOrEqual(witness.length + 4);

    const file = serializeTrace(trace);
    const replayed = replay(program, parseTrace(file).right);
    expect(JSON.parse(file).version).toBe(2);
    if ([THROWS, NAN].includes(breaks))
      expect(replayed.left.message).toContain(`at step ${steps},`);
    else expect(replayed.right).toEqual(world);
  });

  test.each(TUNED)("raises no alarm on the sound $name, and fills its room", ({ make }) => {
    const { program, properties } = make();
    const { reached } = checkProgram(program, { ...properties, maxEvents: 20_000 });
    expect(reached.players.atOnce).toBe(program.players.max);
    expect(reached.players.joined).toBeGreaterThan(program.players.max);
  });
});
