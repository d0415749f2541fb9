// The grader's end of a hidden run. Values cross as copies, and a function stays where it is.
// sandbox/inside/exercise.ts is the other half.
import * as v from "valibot";
import { showThrown } from "../../../messages/show-value.ts";
import { outcomeOf, type Args, type Outcome } from "../../exercises/outcome.ts";
import { withinSeconds } from "../../node/time-limit.ts";
import { callback, MOST_CALLS, result } from "../sandbox/calls.ts";
import { Failure } from "../rubric/failure.ts";
import { LIMITS } from "../sandbox/limits.ts";
import { BAD_ANSWER, readAnswer, type Ask, type Request } from "../sandbox/protocol.ts";
import { pack, unpack, type Callable } from "../sandbox/values.ts";

export interface Link {
  /** Gives the number by which the process may ask for these calls. */
  readonly lend: (serve: (args: Args) => Promise<Outcome>) => number;
  /** Asks, and serves the process's calls until it gives a value of this shape. */
  readonly converse: <T>(schema: v.GenericSchema<unknown, T>, request: Request) => Promise<T>;
  /** Calls a function that the process has given. */
  readonly apply: (borrowed: Callable, args: Args) => Promise<Outcome>;
  /** Runs pure code that may call such functions. It rejects if that never ends. */
  readonly guard: <T>(task: () => T) => Promise<T>;
}

/** A guarded task is run again for each call that it makes of the student's functions. */
const MOST_BORROWED_CALLS = 2000;

const outcome = v.variant("kind", [
  v.object({ kind: v.literal("value"), value: v.optional(v.unknown()) }),
  v.object({ kind: v.picklist(["error", "mutation", "recursion"]), message: v.string() }),
]);

export function createLink(ask: Ask<Request>): Link {
  const lent: ((args: Args) => Promise<Outcome>)[] = [];
  const numbers = new WeakMap<Callable, number>();
  let onBorrowedCall: (borrowed: Callable, args: Args) => unknown = () => undefined;

  const lend: Link["lend"] = (serve) => lent.push(serve) - 1;
  const packed = (value: unknown): string =>
    pack(value, (own) => lend((args) => guard(() => outcomeOf(own, args))));

  function borrow(number: number): Callable {
    const borrowed: Callable = (...args) => onBorrowedCall(borrowed, args);
    numbers.set(borrowed, number);
    return Object.defineProperty(borrowed, "name", { value: "" });
  }

  function unpacked<T>(schema: v.GenericSchema<unknown, T>, text: string): T {
    try {
      return v.parse(schema, unpack(text, borrow));
    } catch {
      throw new Failure(BAD_ANSWER);
    }
  }

  async function converse<T>(schema: v.GenericSchema<unknown, T>, request: Request): Promise<T> {
    let answer = await ask(request);
    for (let count = 1; v.is(callback, answer); count += 1) {
      if (count > MOST_CALLS) throw new Failure("It calls a function without end.");
      const serve = lent[answer.callback];
      if (serve === undefined) throw new Failure(BAD_ANSWER);
      const served = await serve(unpacked(v.array(v.unknown()), answer.args));
      answer = await ask({ kind: "reply", result: packed({ ...served, thrown: undefined }) });
    }
    return unpacked(schema, readAnswer(result, answer).result);
  }

  async function apply(borrowed: Callable, args: Args): Promise<Outcome> {
    const request = { callable: numbers.get(borrowed) ?? -1, args: packed(args) };
    try {
      const found = await converse(outcome, { kind: "apply", ...request });
      return found.kind === "value" ? { kind: "value", value: found.value } : found;
    } catch (thrown) {
      return { kind: "halted", message: showThrown(thrown) };
    }
  }

  /**
   * A task cannot wait for another process. So it is cut short at a call whose outcome is not yet
   * known, and begun again once it is. Being pure, it makes the same calls in the same order.
   */
  async function guard<T>(task: () => T): Promise<T> {
    const known: Outcome[] = [];
    while (known.length < MOST_BORROWED_CALLS) {
      const wanted: (readonly [Callable, Args])[] = [];
      const outcomes = known.values();
      onBorrowedCall = (...call) => {
        const { value: next } = outcomes.next();
        if (next === undefined) wanted.push(call);
        if (next?.kind === "value") return next.value;
        throw new Error(next?.message);
      };
      const value = withinSeconds(LIMITS.secondsPerAnswer, task);
      if (wanted[0] === undefined) return value;
      known.push(await apply(...wanted[0]));
    }
    throw new Failure("It calls a function without end.");
  }

  return { lend, converse, apply, guard };
}
