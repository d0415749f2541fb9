// The words for a handler's mistake: which handler, on which event, at which field, and what to do.
import { BigBangError } from "../../messages/errors.ts";
import { showThrown, showValue } from "../../messages/show-value.ts";
import { kindOf, type WorldEvent } from "../event-kinds.ts";
import { findMutation, isMutationError } from "./mutation.ts";
import { findPart, showPath } from "../../values/parts.ts";

/** When a handler was called: on an event, at the start, as a function words it, or at no time. */
export type Occasion = WorldEvent | "start" | (() => string) | undefined;

/** The kinds of thing that a program's own code can do wrong. */
export type Mistake = "throws" | "mutates" | "returns" | "nan" | "checkWith";

/** A mistake in a program's own code. A tool reads these fields, and never the words. */
export class ProgramError extends BigBangError {
  readonly mistake: Mistake;
  /** The field of the program that is at fault, unless it is the first world. */
  readonly handler: string | undefined;

  constructor(message: string, mistake: Mistake, handler?: string, options?: ErrorOptions) {
    super(message, options);
    this.mistake = mistake;
    this.handler = handler;
  }
}

/** The handler that an error blames, if any. */
export function handlerOf(thrown: unknown): string | undefined {
  return thrown instanceof ProgramError ? thrown.handler : undefined;
}

/** The error for something that a handler did: `onTick returned nothing on a tick. …` */
export function blame(
  handler: string,
  mistake: Mistake,
  did: string,
  when: Occasion,
  advice: string,
): ProgramError {
  return new ProgramError(`${handler} ${did}${showOccasion(when)}. ${advice}`, mistake, handler);
}

/** The error for a handler that threw when `run` called it with `world`. */
export function blameThrown<W>(
  handler: string,
  when: Occasion,
  cause: unknown,
  world: W,
  run: (world: W) => unknown,
): ProgramError {
  const occasion = showOccasion(when);
  if (!isMutationError(cause)) {
    const message = `${handler} failed${occasion}: ${showThrown(cause)}${hintAt(cause, world)}`;
    return new ProgramError(message, "throws", handler, { cause });
  }
  const changed = findMutation(world, run) ?? `something frozen (${showThrown(cause)})`;
  const message =
    `${handler} tried to mutate the world${occasion}: ${changed}. A world never changes. ` +
    "Build a new one, as in { ...world, x: 1 } or [...list, item], or use update.";
  return new ProgramError(message, "mutates", handler, { cause });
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
  const advice = `It must return ${answer.words}.`;
  throw blame(handler, "returns", `returned ${showValue(result)}`, when, advice);
}

/** The error for a handler that returned `undefined`. */
export function blameNothing(handler: string, when: Occasion, wanted: string): BigBangError {
  const advice = `It must return ${wanted}: check that every path through it ends in a return.`;
  return blame(handler, "returns", "returned nothing", when, advice);
}

/** Anything that was thrown, as the one kind of error that a player is shown. */
export function asBigBangError(thrown: unknown): BigBangError {
  return thrown instanceof BigBangError
    ? thrown
    : new BigBangError(showThrown(thrown), { cause: thrown });
}

function showOccasion(when: Occasion): string {
  if (when === undefined) return "";
  if (typeof when === "function") return ` on ${when()}`;
  return ` on ${when === "start" ? "the initial world" : kindOf(when).inWords(when)}`;
}
