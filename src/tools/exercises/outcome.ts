import { isOverflow } from "../../messages/errors.ts";
import { showThrown } from "../../messages/show-value.ts";
import { childrenFirst } from "../../values/parts.ts";
import { isMutationError } from "../../world/guards/mutation.ts";
import { seal } from "../../world/guards/seal.ts";
import type { AnyExercise } from "./exercise.ts";
import { areNear } from "./rounding.ts";

export type Args = readonly unknown[];

export interface Place {
  readonly file: string;
  readonly line: number;
}

/** What came of a call. */
export type Outcome = { readonly kind: "value"; readonly value: unknown } | Mishap;

/** A call that gave no answer. One that is "halted" took with it the process in which it ran. */
export interface Mishap {
  readonly kind: "error" | "mutation" | "recursion" | "loop" | "halted";
  readonly message: string;
  readonly thrown?: unknown;
  /** Where it happened, if the tool can tell. */
  readonly place?: Place | undefined;
}

/** Calls a function with its arguments frozen, so that it cannot spoil them for the next. */
export function outcomeOf(run: (...args: Args) => unknown, args: Args): Outcome {
  args.forEach(freezeAll);
  try {
    return { kind: "value", value: run(...args) };
  } catch (thrown) {
    const kind = isOverflow(thrown) ? "recursion" : isMutationError(thrown) ? "mutation" : "error";
    return { kind, message: showThrown(thrown), thrown };
  }
}

/** Unlike a world, an argument may hold a function. */
function freezeAll(value: unknown): void {
  if (typeof value === "function" || seal(value) === undefined) return;
  for (const part of childrenFirst(value)) if (!ArrayBuffer.isView(part)) Object.freeze(part);
}

/** Is this a right answer for these arguments, for which the solution gives `expected`? */
export function isRight(
  { accepts }: AnyExercise,
  args: Args,
  answer: unknown,
  expected: unknown,
): boolean {
  // Either may throw at an answer of the wrong shape, or at an image too large to compare.
  const test = (): unknown => (accepts ? accepts(answer, ...args) : areNear(answer, expected));
  const verdict = outcomeOf(test, []);
  return verdict.kind === "value" && verdict.value === true;
}
