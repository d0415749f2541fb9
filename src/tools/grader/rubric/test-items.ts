import { BigBangError } from "../../../messages/errors.ts";
import { Failure } from "./failure.ts";
import { shared, type Item, type Submission } from "./item.ts";

/** Which of a student's tests to mark, and against what. Paths start at the assignment's folder. */
export interface TestPlan {
  /** The student's test file, from the folder of program.ts. */
  readonly tests: string;
  /** The exports, in any of the student's files, that a solution or a fault stands in for. */
  readonly replaces: readonly string[];
  /** Files that export correct versions of them. */
  readonly solutions: readonly string[];
  /** Files with faulty versions, each under a phrase that says what is wrong. */
  readonly faults: Readonly<Record<string, string>>;
  /** For passing on every solution, and for each fault caught. */
  readonly points: { readonly passing: number; readonly eachFault: number };
}

/** How one test, or one check outside a test, fared. */
export interface TestResult {
  /** The same in every run of one student's tests. */
  readonly id: string;
  readonly name: string;
  readonly error?: string | undefined;
  /** One that is aside may catch a fault, but does not have to pass. */
  readonly isAside: boolean;
}

/** Runs the student's tests against one of the assignment's files. */
export type TestRunner = (plan: TestPlan, replacement: string) => Promise<readonly TestResult[]>;

/** Kept off `Submission`, since `testItems` is the one way to mark tests. */
export const testRunners = new WeakMap<Submission, TestRunner>();

/**
 * Items that mark a student's own tests: one for passing on the solutions, and one for each fault.
 *
 * @example
 * ```ts
 * import { testItems } from "big-bang-ts/course";
 *
 * const items = testItems({
 *   tests: "kettle.test.ts",
 *   replaces: ["heat"],
 *   solutions: ["hidden/kettle.ts"],
 *   faults: { "a kettle that never boils": "hidden/never-boils.ts" },
 *   points: { passing: 2, eachFault: 1 },
 * });
 * checkExpect(items.length, 2);
 * ```
 */
export function testItems(plan: TestPlan): readonly Item[] {
  if (plan.solutions.length === 0) throw new BigBangError("testItems: needs at least one solution");

  const onSolutions = shared(async (submission) => {
    const runs: (readonly TestResult[])[] = [];
    for (const solution of plan.solutions) runs.push(await run(submission, plan, solution));
    if (runs.some((results) => results.every((it) => it.isAside && hasFailed(it)))) {
      throw new Failure(`${plan.tests} has no tests.`);
    }
    return runs;
  });

  async function passOnSolutions(submission: Submission): Promise<void> {
    const wrong = (await onSolutions(submission))
      .flat()
      .filter((it) => !it.isAside)
      .find(hasFailed);
    if (wrong === undefined) return;
    throw new Failure(`The test "${wrong.name}" fails on a correct solution: ${wrong.error}`);
  }

  async function catchFault(submission: Submission, fault: string): Promise<string> {
    // A test that fails on everything would catch every fault, so only sound tests count.
    const runs = await onSolutions(submission);
    const isSound = ({ id }: TestResult): boolean =>
      runs.every((results) => results.some((result) => result.id === id && !hasFailed(result)));
    const results = await run(submission, plan, fault).catch(asFailure);
    if (results instanceof Failure) {
      if (runs.flat().some((it) => !it.isAside && hasFailed(it))) throw results;
      return "The tests do not get through with this fault.";
    }
    const catcher = results.find((result) => hasFailed(result) && isSound(result));
    if (catcher !== undefined) return `Caught by "${catcher.name}".`;
    throw new Failure("No test that passes on the correct solutions fails with this fault.");
  }

  return [
    {
      name: "Tests: pass on correct solutions",
      points: plan.points.passing,
      judge: passOnSolutions,
    },
    ...Object.entries(plan.faults).map(([phrase, file]) => ({
      name: `Tests: catch ${phrase}`,
      points: plan.points.eachFault,
      judge: (submission: Submission) => catchFault(submission, file),
    })),
  ];
}

function run(submission: Submission, plan: TestPlan, replacement: string): ReturnType<TestRunner> {
  const runner = testRunners.get(submission);
  if (runner === undefined) throw new BigBangError("testItems: only big-bang grade can run tests");
  return runner(plan, replacement);
}

function hasFailed(result: TestResult): result is TestResult & { readonly error: string } {
  return result.error !== undefined;
}

function asFailure(thrown: unknown): Failure {
  if (thrown instanceof Failure) return thrown;
  throw thrown;
}
