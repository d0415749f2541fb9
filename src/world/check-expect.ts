import { BigBangError } from "../messages/errors.ts";
import { expectNonNegative, expectString, wrongArgument } from "../messages/arguments.ts";
import { showThrown, showValue } from "../messages/show-value.ts";
import { isImage } from "../render/index.ts";
import { describeMismatch, describeTexts } from "../render/paint/canvas/mismatch.ts";
import { pixelsOf } from "../render/paint/canvas/pixels.ts";
import { isSound } from "../sound/sound.ts";
import { differences } from "../values/differences.ts";
import { showPath } from "../values/parts.ts";

/**
 * Are two values the same, part for part, as `checkExpect` sees it? Of two records, lists or images,
 * `===` asks only whether they were made in one go.
 *
 * @example
 * ```ts
 * checkExpect(isEqual(posn(1, 2), posn(1, 2)), true);
 * checkExpect([posn(0, 0), posn(1, 2)].some((part) => isEqual(part, posn(2, 1))), false);
 * ```
 */
export function isEqual<T>(a: T, b: T): boolean {
  return differences(a, b).next().done === true;
}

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

/**
 * States that calling `run` is an error: throws unless it is, or unless the error's whole message is
 * `message`, if that is given.
 *
 * @example
 * ```ts
 * checkError(() => circle(-1, "solid", "red"));
 * checkError(() => { throw new Error("no lives left"); }, "no lives left");
 * ```
 */
export function checkError(run: () => unknown, message?: string): void {
  if (typeof run !== "function") {
    const advice = ". Put () => before the code that should fail.";
    throw wrongArgument("checkError", "a function", "the code to run", run, advice);
  }
  if (message !== undefined) expectString("checkError", "the message", message);
  let result: unknown;
  try {
    result = run();
  } catch (thrown) {
    const said = showThrown(thrown);
    if (message === undefined || said === message || thrown === message) return;
    const hint = said.includes(message) ? " Give the whole message, or none." : "";
    const [got, wanted] = [JSON.stringify(said), JSON.stringify(message)];
    throw new BigBangError(`checkError: the error says ${got}, but ${wanted} was expected.${hint}`);
  }
  throw new BigBangError(
    `checkError: the code gave ${showValue(result)}, but an error was expected.${whyNoError(result)}`,
  );
}

/**
 * States an example whose exact value does not matter: throws unless `holds` gives `true` for it.
 *
 * @example
 * ```ts
 * checkSatisfied(clamp(500, 0, 100), (x) => x <= 100);
 * ```
 */
export function checkSatisfied<T>(actual: T, holds: (value: T) => boolean): void {
  if (typeof holds !== "function") {
    const advice = ". Give a function's name without calling it, or write one: (n) => n > 0.";
    throw wrongArgument("checkSatisfied", "a function", "the condition", holds, advice);
  }
  const answer: unknown = holds(actual);
  if (answer === true) return;
  const [condition, value] = [holds.name || "the condition", showValue(actual)];
  throw new BigBangError(
    answer === false
      ? `checkSatisfied: the actual value is ${value}, which does not satisfy ${condition}.`
      : `checkSatisfied: ${condition} returned ${answer === undefined ? "nothing" : showValue(answer)} ` +
          `for ${value}. It must return true or false.`,
  );
}

/** Explains a result that suggests that the code was meant to fail, and had no chance to. */
function whyNoError(result: unknown): string {
  if (result instanceof Error) return " Write throw before the error, in place of return.";
  if (result instanceof Promise) return " checkError does not wait for a promise.";
  return typeof result === "function" ? " Call the function, with its arguments in brackets." : "";
}

function compare(caller: string, actual: unknown, expected: unknown, delta: number): void {
  const [first] = differences(actual, expected, delta);
  if (first === undefined) return;
  const place = first.path === undefined ? "the actual value" : showPath("actual", first.path);
  const [got, wanted] = [showValue(first.actual), showValue(first.expected)];
  const slack = delta > 0 && typeof first.expected === "number" ? ` (within ${delta})` : "";
  const hint = hintFor(first.actual, first.expected, delta);
  throw new BigBangError(
    `${caller}: ${place} is ${got}, but ${wanted}${slack} was expected.${hint}`,
  );
}

/** Explains a difference that the two values, as shown, do not make plain. */
export function hintFor(actual: unknown, expected: unknown, delta = 0): string {
  const lookAlike = showValue(actual) === showValue(expected);
  if (lookAlike && isImage(actual) && isImage(expected)) {
    const how = describeMismatch(pixelsOf(actual), pixelsOf(expected));
    return [" Their pixels differ.", ...describeTexts(actual, expected), ...how].join(" ");
  }
  if (lookAlike && isSound(actual) && isSound(expected)) return ` ${actual.contrast(expected)}`;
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
