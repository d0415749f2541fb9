// The whole corpus on the default budget is bench/faults/. Here, each kind gets a quick turn.
import { replay, simulate, ticks } from "big-bang-ts";
import { right } from "fp-ts/lib/Either.js";
import { expect, test } from "vitest";
import { checkProgram } from "../../src/tools/testing/index.ts";
import { CORPUS } from "./corpus/index.ts";
import { MUTATES, NAN, RETURNS, THROWS } from "./corpus/specimen.ts";
import { failureOf, isHumanPlay } from "./support.ts";

const faulty = CORPUS.filter(({ fault }) => fault !== undefined);
const QUICK_KINDS = ["key sequence", "mouse-driven"];

/** The faults that stop a step, so that there is no world after it. */
const CRASHES = [THROWS, MUTATES, NAN, RETURNS];

test.each(faulty.filter(({ isLate, kind }) => !isLate || QUICK_KINDS.includes(kind)))(
  "finds that, in the $kind program, $fault",
  ({ use, breaks }) =>
    use(({ program, properties }) => {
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
    }),
);

test.each(CORPUS.filter(({ fault }) => fault === undefined))(
  "raises no alarm on the correct $kind program",
  ({ use }) =>
    use(({ program, properties }) => {
      expect(
        checkProgram(program, { ...properties, maxEvents: 10_000 }).steps,
      ).toBeGreaterThanOrEqual(10_000);
    }),
);
