// The passes that make the start of a play plainer.
import fc, { type Arbitrary } from "fast-check";
import { OWN_SETTINGS } from "../player/samples.ts";
import type { Pass, Shrinking } from "./shrink.ts";

/** Tries the seed that `simulate` uses when it is given none. */
export function plainSeed<W>({ best, attempt }: Shrinking<W>): void {
  const { origin, events } = best();
  if (origin.seed !== 0) attempt(events, { ...origin, seed: 0 });
}

/** Has fast-check shrink the starting world, so that it stays one that the arbitrary could make. */
export function smallerWorld<W>(worlds: Arbitrary<W>): Pass<W> {
  return ({ best, attempt }) => {
    const { sample, seed } = best().origin;
    if (sample === undefined) return;
    let isFirst = true;
    const isHarmless = (from: W): boolean => {
      // fast-check starts by making the sample again, and that is known to fail.
      const fails = isFirst || attempt(best().events, { seed, from });
      isFirst = false;
      return !fails;
    };
    const again = { seed: sample.seed, path: String(sample.index), numRuns: sample.index + 1 };
    fc.check(fc.property(worlds, isHarmless), { ...OWN_SETTINGS, ...again, endOnFailure: false });
  };
}
