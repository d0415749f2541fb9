// The whole corpus on the default budget is bench/faults/. Here, each kind gets a quick turn.
import { replay } from "big-bang-ts";
import { expect, test } from "vitest";
import { checkProgram } from "../../src/tools/testing/index.ts";
import { CORPUS } from "./corpus/index.ts";
import { failureOf, isHumanPlay } from "./support.ts";

const faulty = CORPUS.filter(({ fault }) => fault !== undefined);
const QUICK_KINDS = ["key sequence", "mouse-driven"];

test.each(faulty.filter(({ isLate, kind }) => !isLate || QUICK_KINDS.includes(kind)))(
  "finds that, in the $kind program, $fault",
  ({ use, breaks }) =>
    use(({ program, properties }) => {
      const { property, trace, world } = failureOf(program, properties);
      expect(property).toBe(breaks);
      expect(isHumanPlay(trace.events)).toBe(true);
      const replayed = replay(program, trace);
      if (replayed._tag === "Right") expect(replayed.right).toEqual(world);
      else expect(replayed.left.message).not.toContain("drifted");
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
