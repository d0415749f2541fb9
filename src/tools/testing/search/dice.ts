import { GOLDEN_STEP, mix } from "../../../math/mix.ts";
import { makeSeed } from "../../../world/random.ts";

/** A source of chance that gives the same numbers for the same seed, in every engine. */
export interface Dice {
  /** A whole number from 0 up to, but not including, the limit. */
  readonly below: (limit: number) => number;
  /** True with this probability. */
  readonly chance: (probability: number) => boolean;
  /** Like `below`, but each doubling is as likely as the last: 0, then 1 to 2, 3 to 6, 7 to 14… */
  readonly mostlySmall: (limit: number) => number;
  /** One item of a list that is not empty. */
  readonly oneOf: <T>(items: readonly T[]) => T;
  /** One item of a list that is not empty, most often one near the end. */
  readonly oneOfLast: <T>(items: readonly T[]) => T;
}

const WORDS = 2 ** 32;

/** Makes the dice for a seed. */
export function createDice(seed: number): Dice {
  let state = makeSeed(seed).randomState | 0;
  const fraction = (): number => mix((state = (state + GOLDEN_STEP) | 0)) / WORDS;
  const below = (limit: number): number => Math.floor(fraction() * limit);
  const mostlySmall = (limit: number): number => {
    const span = 1 << below(32 - Math.clz32(limit));
    return (span - 1 + below(span)) % limit;
  };
  return {
    below,
    mostlySmall,
    chance: (probability) => fraction() < probability,
    oneOf: <T>(items: readonly T[]) => items[below(items.length)] as T,
    oneOfLast: <T>(items: readonly T[]) => items[items.length - 1 - mostlySmall(items.length)] as T,
  };
}

/** One item of a list, each as likely as its weight says, unless none has any weight. */
export function weighted<T>(
  dice: Dice,
  items: readonly T[],
  weightOf: (item: T) => number,
): T | undefined {
  const weights = items.map(weightOf);
  let left = (dice.below(WORDS) / WORDS) * weights.reduce((sum, weight) => sum + weight, 0);
  return items[weights.findIndex((weight) => (left -= weight) < 0)];
}
