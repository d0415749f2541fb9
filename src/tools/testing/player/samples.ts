import fc, { type Arbitrary } from "fast-check";
import type { Dice } from "../search/dice.ts";

/** A value from an arbitrary, with what it takes to have fast-check make it again. */
export interface Sample<T> {
  readonly value: T;
  readonly seed: number;
  readonly index: number;
}

/** fast-check leans to small and extreme values early in a batch, so batches are kept short. */
const BATCH = 100;
const SEEDS = 2 ** 31;

/** These override `fc.configureGlobal`, so that the same seed gives the same samples anywhere. */
export const OWN_SETTINGS = { examples: [], path: "", unbiased: false };

/** An endless supply of values from an arbitrary. */
export function samplesOf<T>(arbitrary: Arbitrary<T>, dice: Dice): () => Sample<T> {
  let batch: readonly T[] = [];
  let seed = 0;
  let next = 0;
  return () => {
    if (next === batch.length) {
      [seed, next] = [dice.below(SEEDS), 0];
      batch = fc.sample(arbitrary, { ...OWN_SETTINGS, seed, numRuns: BATCH });
    }
    return { value: batch[next] as T, seed, index: next++ };
  };
}
