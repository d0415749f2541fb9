import { BigBangError } from "../messages/errors.ts";
import {
  expectFunction,
  expectList,
  expectNumber,
  expectWhole,
  wrongArgument,
} from "../messages/arguments.ts";
import { GOLDEN_STEP, mix, mixInNumber } from "../math/mix.ts";

/** Where chance comes from. It is plain data: keep it in the world, and pass it to `withRandom`. */
export interface Seed {
  readonly randomState: number;
}

/** The dice that `withRandom` lends to a function. */
export interface Random {
  /** A whole number from `low` to `high`, both included. */
  readonly int: (low: number, high: number) => number;
  /** Any number from `low` up to `high`. */
  readonly real: (low: number, high: number) => number;
  /** One item of a list that is not empty. */
  readonly choice: <T>(list: readonly T[]) => T;
  /** The items of a list, in a new order. */
  readonly shuffle: <T>(list: readonly T[]) => T[];
}

/**
 * A seed for a test or an initial world. The same number always gives the same luck.
 *
 * @example
 * ```ts
 * checkExpect(makeSeed(7), makeSeed(7));
 * ```
 */
export function makeSeed(n: number): Seed {
  expectNumber("makeSeed", "the seed", n);
  return { randomState: mixInNumber(0, n) };
}

/**
 * Lends `random` to a function, and gives back its result with the seed to use next time.
 *
 * @example
 * ```ts
 * const [dice, nextSeed] = withRandom(makeSeed(1), (random) => [random.int(1, 6), random.int(1, 6)]);
 * checkExpect(dice.every((die) => 1 <= die && die <= 6), true);
 * checkExpect(nextSeed.randomState === makeSeed(1).randomState, false);
 * ```
 */
export function withRandom<T>(seed: Seed, use: (random: Random) => T): [T, Seed] {
  if (!Number.isInteger((seed as Partial<Seed> | null | undefined)?.randomState)) {
    throw wrongArgument("withRandom", "a Seed from makeSeed or onStart", "the seed", seed);
  }
  expectFunction("withRandom", "the second argument", use);
  let state = seed.randomState;
  let isLent = true;

  function nextBits(): number {
    if (!isLent) {
      throw new BigBangError(
        "random: was used after its withRandom had returned. Keep the seed, and call withRandom again.",
      );
    }
    state = (state + GOLDEN_STEP) >>> 0;
    return mix(state);
  }

  try {
    // 32 bits and 21 more fill a double.
    const result = use(
      randomFrom(() => (nextBits() + (nextBits() >>> 11) / 0x200000) / 0x100000000),
    );
    return [result, { randomState: state }];
  } finally {
    isLent = false;
  }
}

/** Dice built on a source of fractions from 0 up to 1. */
function randomFrom(fraction: () => number): Random {
  const below = (count: number): number => Math.floor(fraction() * count);
  return {
    int(low, high) {
      expectBothEnds("int", low, high);
      expectWhole("random.int", "the low end", low);
      expectWhole("random.int", "the high end", high, low);
      return low + below(high - low + 1);
    },
    real(low, high) {
      expectBothEnds("real", low, high);
      expectNumber("random.real", "the low end", low);
      expectNumber("random.real", "the high end", high);
      if (high < low) throw wrongArgument("random.real", `at least ${low}`, "the high end", high);
      return low + fraction() * (high - low);
    },
    choice<T>(list: readonly T[]): T {
      expectList("random.choice", "the choices", list);
      if (list.length === 0) {
        throw wrongArgument("random.choice", "a list that is not empty", "the choices", list);
      }
      return list[below(list.length)] as T;
    },
    shuffle<T>(list: readonly T[]): T[] {
      expectList("random.shuffle", "the items", list);
      const items = [...list];
      for (let last = items.length - 1; last > 0; last -= 1) {
        const other = below(last + 1);
        [items[last], items[other]] = [items[other] as T, items[last] as T];
      }
      return items;
    },
  };
}

function expectBothEnds(method: "int" | "real", low: unknown, high: unknown): void {
  if (high !== undefined || (low !== undefined && typeof low !== "number")) return;
  throw new BigBangError(`random.${method}: ${adviceOnEnds(method, low)}`);
}

/** What to say to one who gives only a limit, or nothing, as Racket's `random` takes. */
export function adviceOnEnds(method: "int" | "real", limit: number | string | undefined): string {
  const last = typeof limit === "number" ? limit - 1 : `${limit} - 1`;
  const [racket, ours] =
    limit === undefined
      ? ["(random)", "real(0, 1)"]
      : [`(random ${limit})`, method === "int" ? `int(0, ${last})` : `real(0, ${limit})`];
  return `expects a low end and a high end. For Racket's ${racket}, write random.${ours}.`;
}
