// Tries a student's examples on the solution and on the faults. A stub is enough for that.
import type { AnyExercise } from "./exercise.ts";
import { isRight, outcomeOf, type Args, type Outcome } from "./outcome.ts";
import type { Example, ExampleFailure, ExampleRun, StandIn, Work } from "./work.ts";

export interface ExamplesReport {
  readonly count: number;
  /** Those that fail even with the solution. They catch nothing. */
  readonly wrong: readonly WrongExample[];
  readonly caught: number;
  /** The hint of each fault that is not caught. */
  readonly hints: readonly string[];
  /** What stops the program when it has the solution in it. */
  readonly error: string | undefined;
}

export type WrongExample = Example & { readonly failure: ExampleFailure };

export async function tryExamples(exercise: AnyExercise, work: Work): Promise<ExamplesReport> {
  const { name, solution, faults = {} } = exercise;
  const { examples, error } = await work.examplesWith(name, (args) => ({
    outcome: outcomeOf(solution, args),
    isWrong: false,
  }));
  const wrong: WrongExample[] = [];
  for (const { failure, ...place } of examples) {
    if (failure && !(await isAccepted(exercise, failure, work))) wrong.push({ ...place, failure });
  }
  const isSound = (example: Example): boolean =>
    !wrong.some(({ failure }) => failure === example.failure);
  const hints: string[] = [];
  for (const [hint, fault] of Object.entries(faults)) {
    const run = examples.some(isSound)
      ? await work.examplesWith(name, faulty(exercise, fault))
      : undefined;
    if (run === undefined || !catches(run, examples, isSound)) hints.push(hint);
  }
  const caught = Object.keys(faults).length - hints.length;
  return { count: examples.length, wrong, caught, hints, error };
}

/** An example may expect another right answer than the solution's, or the same one rounded otherwise. */
async function isAccepted(
  exercise: AnyExercise,
  { args, sides }: ExampleFailure,
  work: Work,
): Promise<boolean> {
  if (args === undefined || sides === undefined) return false;
  const test = (): boolean => isRight(exercise, args, sides.expected, sides.actual);
  return work.guard(test, args).catch(() => false);
}

function faulty(exercise: AnyExercise, fault: AnyExercise["solution"]): StandIn {
  function agrees(args: Args, outcome: Outcome, solved: Outcome): boolean {
    return outcome.kind === "value" && solved.kind === "value"
      ? isRight(exercise, args, outcome.value, solved.value)
      : outcome.kind !== "value" && solved.kind !== "value" && outcome.message === solved.message;
  }
  return (args) => {
    const outcome = outcomeOf(fault, args);
    return { outcome, isWrong: !agrees(args, outcome, outcomeOf(exercise.solution, args)) };
  };
}

/** A failure counts only if the fault did give a wrong answer. One that stops the program is caught too. */
function catches(
  run: ExampleRun,
  onSolution: readonly Example[],
  isSound: (example: Example) => boolean,
): boolean {
  const fails = (example: Example, index: number): boolean =>
    isSound(example) &&
    (index < run.examples.length
      ? run.examples[index]?.failure !== undefined
      : run.error !== undefined);
  return run.wasWrong && onSolution.some(fails);
}
