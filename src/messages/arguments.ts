import { BigBangError } from "./errors.ts";
import { didYouMean, nearestName } from "./nearest-name.ts";
import { showValue } from "./show-value.ts";

/** The error for a bad argument: `circle: expects a number as the radius, given "big"`. */
export function wrongArgument(
  caller: string,
  expected: string,
  role: string,
  given: unknown,
  advice = "",
): BigBangError {
  return new BigBangError(
    `${caller}: expects ${expected} as ${role}, given ${showValue(given)}${advice}`,
  );
}

/** Refuses anything but a finite number. */
export function expectNumber(caller: string, role: string, given: unknown): void {
  if (!Number.isFinite(given)) throw wrongArgument(caller, "a number", role, given);
}

/** Refuses anything but a finite number that is zero or more. */
export function expectNonNegative(caller: string, role: string, given: unknown): void {
  if (!Number.isFinite(given) || (given as number) < 0) {
    throw wrongArgument(caller, "a non-negative number", role, given);
  }
}

/** Refuses anything but a whole number that is `least` or more. */
export function expectWhole(caller: string, role: string, given: unknown, least = -Infinity): void {
  if (!Number.isSafeInteger(given) || (given as number) < least) {
    const bound = least === -Infinity ? "" : ` of at least ${least}`;
    throw wrongArgument(caller, `a whole number${bound}`, role, given);
  }
}

/** Refuses anything but a string. */
export function expectString(caller: string, role: string, given: unknown): void {
  if (typeof given !== "string") throw wrongArgument(caller, "a string", role, given);
}

/** Refuses anything but a function. */
export function expectFunction(caller: string, role: string, given: unknown): void {
  if (typeof given !== "function") throw wrongArgument(caller, "a function", role, given);
}

/** Refuses anything but an array. */
export function expectList(caller: string, role: string, given: unknown): void {
  if (!Array.isArray(given)) throw wrongArgument(caller, "a list", role, given);
}

/** Refuses anything but one of these words, and suggests the nearest. */
export function expectOneOf(
  caller: string,
  role: string,
  given: unknown,
  words: readonly string[],
): void {
  if (words.includes(given as string)) return;
  const advice = typeof given === "string" ? didYouMean(nearestName(given, words)) : "";
  throw wrongArgument(caller, `one of ${words.map(showValue).join(", ")}`, role, given, advice);
}

/** Refuses anything but a record whose fields are all among these names, and suggests the nearest. */
export function expectOptions(caller: string, given: unknown, names: readonly string[]): void {
  if (typeof given !== "object" || given === null || Array.isArray(given)) {
    throw wrongArgument(caller, "a record", "the options", given);
  }
  const unknown = Object.keys(given).find((name) => !names.includes(name));
  if (unknown === undefined) return;
  const advice = didYouMean(nearestName(unknown, names)) || `. It has ${names.join(", ")}.`;
  throw new BigBangError(`${caller}: has no option ${showValue(unknown)}${advice}`);
}
