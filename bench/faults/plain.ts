// What somebody without checkProgram would try, with the same properties and the same `step`.
import type { WorldEvent } from "big-bang-ts";
import fc from "fast-check";
import type { Subject } from "../../tests/testing/corpus/format.ts";
import { judge } from "../../tests/testing/corpus/judge.ts";
import { plainEvents } from "./plain-events.ts";

/** Each gets this many steps, which is about what checkProgram's default takes on the median game. */
const STEPS = 150_000;
/** Random play starts again after this many events, in case the game is lost and does not stop. */
const LONGEST_PLAY = 5000;
const POOL = 5000;
/** One world in this many is drawn, and its step taken twice. So is the last of each play drawn. */
const PERIOD = 50;

/** The property that one long run of random events breaks, with a new game whenever one ends. */
export function randomPlay(subject: Subject, seed: number): string | undefined {
  const pool = fc.sample(fc.noBias(plainEvents(subject.program)), { seed, numRuns: POOL });
  const picks = fc.sample(fc.noBias(fc.nat(POOL - 1)), { seed, numRuns: STEPS });
  let next = 0;
  function* events(): Generator<WorldEvent> {
    for (let left = LONGEST_PLAY; left > 0; left--)
      yield pool[picks[next++ % STEPS] ?? 0] as WorldEvent;
  }
  for (let [spent, game] = [0, 0]; spent < STEPS; game++) {
    const { steps, broken } = judge(subject, seed * STEPS + game, events(), PERIOD);
    if (broken !== undefined) return broken;
    spent += Math.max(1, steps);
  }
  return undefined;
}

/** The property that fast-check breaks, with a seed and a list of up to 500 events for each run. */
export function fastCheck(subject: Subject, seed: number): string | undefined {
  const plays = fc.array(plainEvents(subject.program), { maxLength: 500, size: "max" });
  let spent = 0;
  let found: string | undefined;
  const property = fc.property(fc.nat(), plays, (start, events) => {
    const { steps, broken } = judge(subject, start, events, PERIOD);
    spent += Math.max(1, steps, events.length);
    return (found ??= broken) === undefined;
  });
  for (let round = 0; spent < STEPS && found === undefined; round++) {
    fc.check(property, { seed: seed * STEPS + round, numRuns: 20, endOnFailure: true });
  }
  return found;
}
