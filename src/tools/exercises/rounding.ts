// `c * 9 / 5` and `c * 1.8` differ in their last digits, and both are right.
import { differences } from "../../values/differences.ts";

/** As a share of the number, so that it suits the very small as well as the very large. */
const TOLERANCE = 1e-12;

/** Are two values the same, but for the rounding of fractions? */
export function areNear(answer: unknown, right: unknown): boolean {
  for (const { actual: a, expected: b } of differences(answer, right)) {
    if (typeof a !== "number" || typeof b !== "number") return false;
    if (Number.isSafeInteger(a) && Number.isSafeInteger(b)) return false;
    if (!(Math.abs(a - b) <= TOLERANCE * Math.min(Math.abs(a), Math.abs(b)))) return false;
  }
  return true;
}
