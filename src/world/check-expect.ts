import { BigBangError } from "../messages/errors.ts";
import { expectNonNegative } from "../messages/arguments.ts";
import { showValue } from "../messages/show-value.ts";
import { isImage } from "../render/index.ts";
import { differences } from "../values/differences.ts";
import { showPath } from "../values/parts.ts";

/**
 * States an example: throws, naming the first difference, unless the two values are the same.
 * Images are the same when they look the same.
 *
 * @example
 * ```ts
 * checkExpect([1, 2].map((n) => 2 * n), [2, 4]);
 * checkExpect(square(5, "solid", "red"), rectangle(5, 5, "solid", "red"));
 * ```
 */
export function checkExpect<T>(actual: T, expected: NoInfer<T>): void {
  compare("checkExpect", actual, expected, 0);
}

/**
 * Like `checkExpect`, but each number may be as much as `delta` away from the one expected.
 *
 * @example
 * ```ts
 * checkWithin(posn(0.1 + 0.2, 1), posn(0.3, 1), 0.001);
 * ```
 */
export function checkWithin<T>(actual: T, expected: NoInfer<T>, delta: number): void {
  expectNonNegative("checkWithin", "the delta", delta);
  compare("checkWithin", actual, expected, delta);
}

function compare(caller: string, actual: unknown, expected: unknown, delta: number): void {
  const [first] = differences(actual, expected, delta);
  if (first === undefined) return;
  const place = first.path === undefined ? "the actual value" : showPath("actual", first.path);
  const [got, wanted] = [showValue(first.actual), showValue(first.expected)];
  const slack = delta > 0 && typeof first.expected === "number" ? ` (within ${delta})` : "";
  const hint = hintFor(first.actual, first.expected, got === wanted, delta);
  throw new BigBangError(
    `${caller}: ${place} is ${got}, but ${wanted}${slack} was expected.${hint}`,
  );
}

/** Explains a difference that the two values, as shown, do not make plain. */
function hintFor(actual: unknown, expected: unknown, lookAlike: boolean, delta: number): string {
  if (lookAlike && isImage(actual)) return " Their pixels differ.";
  if (lookAlike && typeof actual === "string" && typeof expected === "string") {
    let index = 0;
    while (actual[index] === expected[index]) index += 1;
    const [ours, theirs] = [showValue(actual.slice(index)), showValue(expected.slice(index))];
    return ` From index ${index}, they go on ${ours} and ${theirs}.`;
  }
  const isRounding =
    typeof actual === "number" &&
    typeof expected === "number" &&
    Math.abs(actual - expected) < 1e-9;
  return isRounding && delta === 0 ? " Fractions are inexact: compare them with checkWithin." : "";
}
