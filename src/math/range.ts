import { wrongArgument } from "../messages/arguments.ts";
import { expectQuantity } from "./arguments.ts";

/**
 * The number from `low` to `high` that is nearest to `value`.
 *
 * @example
 * ```ts
 * checkExpect(clamp(120, 0, 100), 100);
 * ```
 */
export function clamp(value: number, low: number, high: number): number {
  expectQuantity("clamp", "the value", value);
  expectQuantity("clamp", "the low end", low);
  expectQuantity("clamp", "the high end", high);
  if (high < low) throw wrongArgument("clamp", `at least ${low}`, "the high end", high);
  return Math.min(Math.max(value, low), high);
}

/**
 * Brings a `value` that has left one end of a range back in at the other. `high` itself becomes `low`.
 *
 * @example
 * ```ts
 * checkExpect(wrap(105, 0, 100), 5);
 * checkExpect(wrap(-5, 0, 100), 95);
 * ```
 */
export function wrap(value: number, low: number, high: number): number {
  expectQuantity("wrap", "the value", value);
  expectQuantity("wrap", "the low end", low);
  expectQuantity("wrap", "the high end", high);
  if (high <= low) throw wrongArgument("wrap", `more than ${low}`, "the high end", high);
  if (low <= value && value < high) return value;
  const span = high - low;
  const wrapped = low + ((((value - low) % span) + span) % span);
  return wrapped >= high ? low : wrapped; // rounding can land on the end
}
