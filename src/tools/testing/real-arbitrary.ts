import fc, { type Arbitrary } from "fast-check";
import { clamp } from "../../math/range.ts";
import { expectNumber, wrongArgument } from "../../messages/arguments.ts";

/** `realArbitrary` picks one of this many even steps, and both ends. */
const STEPS = 2 ** 40;

/**
 * Numbers spread evenly from `low` to `high`, unlike `fc.double`'s, which nearly all lie close to 0.
 * They shrink towards the number in the range that is nearest to 0.
 *
 * @example
 * ```ts
 * const speeds = fc.sample(realArbitrary(-5, 5), 100);
 * checkExpect(speeds.every((speed) => speed >= -5 && speed <= 5), true);
 * ```
 */
export function realArbitrary(low: number, high: number): Arbitrary<number> {
  expectNumber("realArbitrary", "the low end", low);
  expectNumber("realArbitrary", "the high end", high);
  if (high < low) throw wrongArgument("realArbitrary", `at least ${low}`, "the high end", high);
  const stride = high / STEPS - low / STEPS;
  if (stride === 0) return fc.constant(low);
  const home = clamp(0, low, high);
  const steps = { min: Math.floor((low - home) / stride), max: Math.ceil((high - home) / stride) };
  return fc.noBias(fc.integer(steps)).map((count) => clamp(home + count * stride, low, high) + 0);
}
