// A hidden run for an exercise. The solution and the faults stay with the grader, which is asked
// for each call of one. exercises/link.ts is the other half.
import { outcomeOf, type Args, type Outcome } from "../../../exercises/outcome.ts";
import { findDefinition, runExamples } from "../../../exercises/trial.ts";
import type { ApplyRequest, ExerciseRequest, Request } from "../protocol.ts";
import { pack, unpack, type Callable } from "../values.ts";
import { letChecksThrow } from "./checks.ts";
import { load } from "./load.ts";

/** Tells the grader something, and waits for what it says next. */
export type Exchange = (message: object) => Request;

const lent: Callable[] = [];

const packed = (value: unknown): string => pack(value, (callable) => lent.push(callable) - 1);

export async function serveExercise(
  request: ExerciseRequest | ApplyRequest,
  exchange: Exchange,
): Promise<object> {
  function apply({ callable, args }: ApplyRequest): object {
    const outcome = outcomeOf(lent[callable] as Callable, unpack(args, borrow) as Args);
    return { result: packed({ ...outcome, thrown: undefined }) };
  }

  /** Before it replies, the grader may have to call a function that it was given. */
  function outcomeAt(callback: number, args: Args): Outcome {
    let next = exchange({ callback, args: packed(args) });
    while (next.kind === "apply") next = exchange(apply(next));
    return unpack((next as Extract<Request, { kind: "reply" }>).result, borrow) as Outcome;
  }

  function borrow(callback: number): Callable {
    return (...args) => {
      const outcome = outcomeAt(callback, args);
      if (outcome.kind === "value") return outcome.value;
      throw new Error(outcome.message);
    };
  }

  if (request.kind === "apply") return apply(request);
  const { modules, name, standIn, hasTests = false } = request;
  const run = async (): Promise<unknown> =>
    hasTests ? (await import("./run-tests.ts")).runTests(modules) : load(modules, "stop");
  letChecksThrow();
  if (standIn !== undefined) {
    return { result: packed(await runExamples(run, name, (args) => outcomeAt(standIn, args))) };
  }
  return { result: packed(await findDefinition(run, name)) };
}
