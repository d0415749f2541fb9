import { expectNonNegative, expectOptions } from "../../../messages/arguments.ts";
import { BigBangError } from "../../../messages/errors.ts";
import { asksForConstant, compare } from "../../exercises/compare.ts";
import { tryExamples } from "../../exercises/examples.ts";
import { expectExercise, type AnyExercise, type Exercise } from "../../exercises/exercise.ts";
import {
  plainly,
  remarkOnDefinition,
  remarkOnExamples,
  whyBroken,
  type Remark,
} from "../../exercises/remarks.ts";
import type { Work } from "../../exercises/work.ts";
import { Failure } from "./failure.ts";
import type { Item, PartialPoints, Submission } from "./item.ts";

/** The points for a right function, and for its examples. Those are not marked if left out. */
export interface ExercisePoints {
  readonly definition: number;
  readonly examples?: number;
}

/** Lends a student's work, whose processes end when `use` does. */
export type WorkLender = <T>(use: (work: Work) => Promise<T>) => Promise<T>;

/** Kept off `Submission`, since `exerciseItems` is the one way to mark an exercise. */
export const workLenders = new WeakMap<Submission, WorkLender>();

/**
 * Items that mark an exercise: its function against the solution, and its examples against the faults.
 *
 * @example
 * ```ts
 * import { exerciseItems, type Exercise } from "big-bang-ts/course";
 * import fc from "fast-check";
 *
 * const double: Exercise<[number], number> = {
 *   name: "double",
 *   solution: (n) => 2 * n,
 *   inputs: fc.tuple(fc.nat(100)),
 *   faults: { "Try a number other than 0 or 2.": (n) => n * n },
 * };
 * const items = exerciseItems(double, { definition: 3, examples: 2 });
 * checkExpect(items.map((item) => item.name), ["double: definition", "double: examples"]);
 * ```
 */
export function exerciseItems<Args extends readonly unknown[], Result>(
  exercise: Exercise<Args, Result>,
  points: ExercisePoints,
): readonly Item[] {
  const checked = expectExercise(exercise);
  expectOptions("exerciseItems", points, ["definition", "examples"]);
  const { definition, examples } = points;

  function item(kind: keyof ExercisePoints, worth: number, judge: Judge): Item {
    expectNonNegative("exerciseItems", `the points for the ${kind}`, worth);
    return {
      name: `${checked.name}: ${kind}`,
      points: worth,
      judge: async (submission) => lenderOf(submission)((work) => judge(checked, work, worth)),
    };
  }

  const first = item("definition", definition, judgeDefinition);
  if (examples === undefined) return [first];
  if (asksForConstant(checked)) {
    throw new BigBangError(`exerciseItems: ${checked.name} is a constant, and so has no examples`);
  }
  return [first, item("examples", examples, judgeExamples)];
}

type Judge = (exercise: AnyExercise, work: Work, points: number) => Promise<PartialPoints>;

const judgeDefinition: Judge = async (exercise, work, points) => {
  const comparison = await compare(exercise, work);
  if (comparison.kind === "broken") {
    throw new BigBangError(plainly(whyBroken(exercise.name, comparison)));
  }
  const note = inWords(remarkOnDefinition(exercise, comparison));
  if (comparison.kind !== "right") throw new Failure(note);
  return { earned: points, note };
};

/** One equal share for each fault that is caught, and one for having examples that are all right. */
const judgeExamples: Judge = async (exercise, work, points) => {
  const report = await tryExamples(exercise, work);
  const { count, wrong, caught, hints, error } = report;
  const areRight = count > 0 && wrong.length === 0 && error === undefined;
  const share = (caught + Number(areRight)) / (caught + hints.length + 1);
  const note = inWords(remarkOnExamples(exercise.name, report));
  if (share === 0) throw new Failure(note);
  return { earned: share * points, note };
};

function inWords({ place, words, sides = [], advice }: Remark): string {
  const lines = [
    (place ? `${place.file}, line ${place.line}: ` : "") + plainly(words),
    ...sides.map(([heading, value]) => `${heading}: ${plainly([{ value }])}`),
    ...(advice === undefined ? [] : [advice]),
  ];
  return lines.join("\n");
}

function lenderOf(submission: Submission): WorkLender {
  const lender = workLenders.get(submission);
  if (lender !== undefined) return lender;
  throw new BigBangError("exerciseItems: only big-bang grade can mark an exercise");
}
