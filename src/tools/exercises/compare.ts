// Compares a student's function with the solution, on the same inputs every time.
import * as fc from "fast-check";
import { nearestName } from "../../messages/nearest-name.ts";
import { showThrown, showValue } from "../../messages/show-value.ts";
import { isImage } from "../../render/index.ts";
import { isSound } from "../../sound/sound.ts";
import { isEqual } from "../../values/differences.ts";
import { literalOf } from "../../values/literal.ts";
import { findPart } from "../../values/parts.ts";
import { watched } from "./code.ts";
import type { AnyExercise } from "./exercise.ts";
import { isRight, outcomeOf, type Args, type Mishap, type Outcome } from "./outcome.ts";
import type { Definition, Work } from "./work.ts";

export type Comparison =
  | { readonly kind: "right"; readonly cases: number }
  | Difference
  | { readonly kind: "missing"; readonly nearest: string | undefined }
  | { readonly kind: "not a function"; readonly value: unknown }
  | { readonly kind: "stopped"; readonly message: string }
  | Broken;

/** The smallest case that was found in which the student's function is wrong. */
export interface Difference {
  readonly kind: "different";
  readonly args: Args;
  readonly outcome: Outcome;
  readonly expected: unknown;
  readonly isStub: boolean;
  /** For a constant, which has no examples: the hint of the fault that has the same value. */
  readonly hint?: string | undefined;
}

/** The exercise is at fault, and not the student: its solution on these arguments, or something else. */
export type Broken = { readonly kind: "broken" } & (
  { readonly args: Args; readonly mishap: Mishap } | { readonly message: string }
);

type Comparing = Omit<Work, "examplesWith">;

const SEED = 1;

/** So many cases are tried, and then so many in the search for a smaller one. */
const CASES = 500;
const CASES_TO_SHRINK = 1500;

/** A slow case counts as several. A clock would make the answer depend on the computer. */
const WEIGHTS = { plain: 1, painted: 10, recursion: 30, loop: 100, halted: Infinity };

export async function compare(exercise: AnyExercise, work: Comparing): Promise<Comparison> {
  const definition = await work.definitionOf(exercise.name);
  const comparison: Comparison =
    definition.kind === "missing"
      ? { kind: "missing", nearest: nearestName(exercise.name, definition.names) }
      : await search(exercise, definition, work).catch((thrown: unknown) => ({
          kind: "broken",
          message: `its inputs cannot be made: ${showThrown(thrown)}`,
        }));
  // A function may go wrong only for want of what the program never came to define.
  const isDecided = comparison.kind === "right" || comparison.kind === "broken";
  return isDecided || definition.error === undefined
    ? comparison
    : { kind: "stopped", message: definition.error };
}

/** Does the exercise ask for a constant, in place of a function? */
export function asksForConstant({ inputs }: AnyExercise): boolean {
  const first = outcomeOf(() => fc.sample(inputs, { seed: SEED, numRuns: 1 })[0], []);
  return first.kind === "value" && Array.isArray(first.value) && first.value.length === 0;
}

type Found = Extract<Definition, { kind: "constant" | "function" }>;

async function search(exercise: AnyExercise, found: Found, work: Comparing): Promise<Comparison> {
  const passed = new Set<string | undefined>();
  let [budget, cases] = [CASES, 0];
  let smallest: Comparison | undefined;

  async function holds(given: Args): Promise<boolean> {
    if (budget <= 0) return true;
    const key = literalOf(given, "value");
    if (key !== undefined && passed.has(key)) return true;
    const { fault, weight } = await tryCase(exercise, found, work, given);
    if (fault !== undefined && smallest === undefined) budget = CASES_TO_SHRINK;
    [budget, cases, smallest] = [budget - weight, cases + 1, fault ?? smallest];
    if (fault === undefined) passed.add(key);
    return fault === undefined;
  }

  const property = fc.asyncProperty(exercise.inputs, holds);
  const { failed, errorInstance } = await fc.check(property, { seed: SEED, numRuns: CASES });
  if (failed && smallest === undefined) throw errorInstance;
  return smallest ?? { kind: "right", cases };
}

async function tryCase(
  exercise: AnyExercise,
  found: Found,
  work: Comparing,
  given: Args,
): Promise<{ readonly fault?: Comparison; readonly weight: number }> {
  const last = (fault: Comparison): { fault: Comparison; weight: number } => ({
    fault,
    weight: Infinity,
  });
  if (!Array.isArray(given)) {
    const message = `its inputs gave ${showValue(given)}, and must give lists of arguments, as fc.tuple does`;
    return last({ kind: "broken", message });
  }
  const args = given.map(watched);
  const solved = await solve(exercise, args, work);
  if (solved.kind !== "value") return last({ kind: "broken", args, mishap: solved });
  if (found.kind === "constant" && args.length > 0) {
    return last({ kind: "not a function", value: found.value });
  }
  const expected = solved.value;
  const outcome: Outcome =
    found.kind === "constant" ? { kind: "value", value: found.value } : await found.call(args);
  const weight = weightOf(outcome, [args, expected]);
  const accepts = (answer: unknown): Promise<boolean> =>
    work.guard(() => isRight(exercise, args, answer, expected), args).catch(() => false);
  if (outcome.kind === "value" && (await accepts(outcome.value))) return { weight };
  if (!(await accepts(expected))) {
    return last({ kind: "broken", message: "it does not accept its own solution's answer" });
  }
  const isStub = found.kind === "function" && found.isStub;
  const hint = args.length === 0 ? hintFor(exercise, outcome) : undefined;
  return { fault: { kind: "different", args, outcome, expected, isStub, hint }, weight };
}

function solve({ solution }: AnyExercise, args: Args, work: Comparing): Promise<Outcome> {
  return work
    .guard(() => outcomeOf(solution, args), args)
    .catch((thrown: unknown) => ({ kind: "halted", message: showThrown(thrown) }));
}

function weightOf({ kind }: Outcome, values: unknown): number {
  if (kind === "recursion" || kind === "loop" || kind === "halted") return WEIGHTS[kind];
  const isPainted = findPart(values, (part) => isImage(part) || isSound(part)) !== undefined;
  return isPainted ? WEIGHTS.painted : WEIGHTS.plain;
}

function hintFor({ faults = {} }: AnyExercise, outcome: Outcome): string | undefined {
  return Object.entries(faults).find(([, fault]) => isEqual(outcomeOf(fault, []), outcome))?.[0];
}
