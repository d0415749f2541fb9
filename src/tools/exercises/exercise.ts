import type { Arbitrary } from "fast-check";
import { BigBangError } from "../../messages/errors.ts";
import { showValue } from "../../messages/show-value.ts";

/** A function for a student to design: one record gives a lesson its feedback and a problem set its marks. */
export interface Exercise<Args extends readonly unknown[], Result> {
  /** The name of the function that the student designs. */
  readonly name: string;
  readonly solution: (...args: Args) => Result;
  /** The arguments on which the student's function is compared with the solution. */
  readonly inputs: Arbitrary<Args>;
  /** Wrong solutions for the student's examples to catch, each under the hint to show until they do. */
  readonly faults?: Record<string, (...args: Args) => Result>;
  /** Is this answer right? For where more than one is; otherwise it must equal the solution's. */
  readonly accepts?: (result: Result, ...args: Args) => boolean;
}

/** An exercise as the tools see it, which know nothing of its data. */
export type AnyExercise = Exercise<readonly unknown[], unknown>;

const NAME = /^[\p{L}_$][\p{L}\d_$]*$/u;

/** Refuses a record that is no exercise. Its file is run without its types being checked. */
export function expectExercise(given: unknown): AnyExercise {
  const { name, solution, inputs, faults = {}, accepts } = Object(given) as Record<string, unknown>;
  if (typeof name !== "string" || !NAME.test(name)) {
    throw new BigBangError(`An exercise's name must be a function's, and is ${showValue(name)}.`);
  }
  const refusal = (field: string, wanted: string, found: unknown): BigBangError =>
    new BigBangError(
      `The exercise ${name} needs ${wanted} as ${field}, and has ${showValue(found)}.`,
    );
  if (typeof solution !== "function") throw refusal("its solution", "a function", solution);
  if (typeof Reflect.get(Object(inputs) as object, "generate") !== "function") {
    throw refusal("its inputs", "an arbitrary, such as fc.tuple(fc.nat()),", inputs);
  }
  if (typeof faults !== "object" || faults === null || Array.isArray(faults)) {
    throw refusal("its faults", "a record of functions, each under a hint,", faults);
  }
  for (const [hint, fault] of Object.entries(faults)) {
    if (typeof fault !== "function") throw refusal(`the fault "${hint}"`, "a function", fault);
  }
  if (accepts !== undefined && typeof accepts !== "function") {
    throw refusal("accepts", "a function", accepts);
  }
  return given as AnyExercise;
}

/** Refuses a file's default export unless it is a list of exercises with different names. */
export function expectExercises(given: unknown): readonly AnyExercise[] {
  if (!Array.isArray(given)) {
    throw new BigBangError("The file must end with a list of exercises: export default [ … ].");
  }
  const exercises = given.map(expectExercise);
  const names = exercises.map(({ name }) => name);
  const twin = names.find((name, place) => names.indexOf(name) < place);
  if (twin !== undefined) throw new BigBangError(`Two exercises are named ${twin}.`);
  return exercises;
}
