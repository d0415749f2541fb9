// The words for a handler's mistake: which handler, on which event, at which field, and what to do.
import { BigBangError } from "../../messages/errors.ts";
import { showThrown, showValue } from "../../messages/show-value.ts";
import type { WorldEvent } from "../event.ts";
import { findMutation, isMutationError } from "./mutation.ts";
import { findPart, showPath } from "../../values/parts.ts";

/** When a handler was called: on an event, at the start, or at no moment worth naming. */
export type Occasion = WorldEvent | "start" | undefined;

/** The error for something that a handler did: `onTick returned nothing on a tick. …` */
export function blame(handler: string, did: string, when: Occasion, advice: string): BigBangError {
  return new BigBangError(`${handler} ${did}${showOccasion(when)}. ${advice}`);
}

/** The error for a handler that threw when `run` called it with `world`. */
export function blameThrown<W>(
  handler: string,
  when: Occasion,
  thrown: unknown,
  world: W,
  run: (world: W) => unknown,
): BigBangError {
  const occasion = showOccasion(when);
  if (!isMutationError(thrown)) {
    return new BigBangError(
      `${handler} failed${occasion}: ${showThrown(thrown)}${hintAt(thrown, world)}`,
      {
        cause: thrown,
      },
    );
  }
  const changed = findMutation(world, run) ?? `something frozen (${showThrown(thrown)})`;
  return new BigBangError(
    `${handler} tried to mutate the world${occasion}: ${changed}. A world never changes. ` +
      "Build a new one, as in { ...world, x: 1 } or [...list, item], or use update.",
    { cause: thrown },
  );
}

/** A misspelt field leaves `undefined` in the world, and it is a later handler that trips on it. */
function hintAt(thrown: unknown, world: unknown): string {
  if (!showThrown(thrown).includes("undefined")) return "";
  const path = findPart(world, (value) => value === undefined)?.path;
  return path
    ? ` (${showPath("world", path)} is undefined: did an earlier handler misspell a field?)`
    : "";
}

/** What a handler must give back. */
export interface Answer<T> {
  readonly words: string;
  readonly test: (result: unknown) => result is T;
}

export const BOOLEAN: Answer<boolean> = {
  words: "true or false",
  test: (result) => typeof result === "boolean",
};

export const STRING: Answer<string> = {
  words: "a string",
  test: (result) => typeof result === "string",
};

/** Asks a handler about a world, and blames it if it throws or gives the wrong kind of answer. */
export function ask<W, T>(
  handler: string,
  question: (world: W) => T,
  world: W,
  answer: Answer<T>,
  when?: Occasion,
): T {
  let result: unknown;
  try {
    result = question(world);
  } catch (thrown) {
    throw blameThrown(handler, when, thrown, world, question);
  }
  if (answer.test(result)) return result;
  if (result === undefined) throw blameNothing(handler, when, answer.words);
  throw blame(handler, `returned ${showValue(result)}`, when, `It must return ${answer.words}.`);
}

/** The error for a handler that returned `undefined`. */
export function blameNothing(handler: string, when: Occasion, wanted: string): BigBangError {
  const advice = `It must return ${wanted}: check that every path through it ends in a return.`;
  return blame(handler, "returned nothing", when, advice);
}

/** Anything that was thrown, as the one kind of error that a player is shown. */
export function asBigBangError(thrown: unknown): BigBangError {
  return thrown instanceof BigBangError
    ? thrown
    : new BigBangError(showThrown(thrown), { cause: thrown });
}

function showOccasion(when: Occasion): string {
  if (when === undefined) return "";
  if (when === "start") return " on the initial world";
  switch (when.kind) {
    case "tick":
      return " on a tick";
    case "key":
      return ` on the key ${showValue(when.key)}`;
    case "release":
      return ` on the release of the key ${showValue(when.key)}`;
    case "mouse":
      return ` on the mouse event "${when.action}" at (${when.x}, ${when.y})`;
    case "load":
      return " on opening a file";
  }
}
