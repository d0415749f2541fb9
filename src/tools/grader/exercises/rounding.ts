// `c * 9 / 5` and `c * 1.8` differ in their last digits, and neither is to cost a mark.
import { differences } from "../../../values/differences.ts";
import type { AnyExercise } from "../../exercises/exercise.ts";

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

/** An exercise that accepts what is near its solution, unless it has its own idea of right. */
export function forgivingRounding(exercise: AnyExercise): AnyExercise {
  if (exercise.accepts !== undefined) return exercise;
  return { ...exercise, accepts: (answer, ...args) => areNear(answer, exercise.solution(...args)) };
}
