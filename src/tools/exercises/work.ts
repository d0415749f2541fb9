// What the engine needs of a student's program, which may run beside it or in another process.
import type { Args, Outcome, Place } from "./outcome.ts";

export interface Work {
  /** Runs the program as it is written, but for its checks. */
  readonly definitionOf: (name: string) => Promise<Definition>;
  /** Runs the program afresh, with a stand-in for one function, and the checks that call that one. */
  readonly examplesWith: (name: string, standIn: StandIn) => Promise<ExampleRun>;
  /** Runs some of the exercise's own code, which must be pure. It rejects if that never ends. */
  readonly guard: <T>(task: () => T, args: Args) => Promise<T>;
}

/** What the program defines under a name. */
export type Definition = {
  /** What stopped the program before its end. What it had defined by then can still be tried. */
  readonly error?: string | undefined;
} &
  /** `names` are those that the program does define. */
  (
    | { readonly kind: "missing"; readonly names: readonly string[] }
    | { readonly kind: "constant"; readonly value: unknown }
    | {
        readonly kind: "function";
        /** Does it use none of its parameters, or only give one back? */
        readonly isStub: boolean;
        readonly call: (args: Args) => Promise<Outcome>;
      }
  );

/** The solution or a fault. It also says whether what it gave was wrong. */
export type StandIn = (args: Args) => { readonly outcome: Outcome; readonly isWrong: boolean };

export interface ExampleRun {
  readonly examples: readonly Example[];
  /** Did the stand-in ever give a wrong answer? */
  readonly wasWrong: boolean;
  /** What stopped the program before its end. */
  readonly error?: string | undefined;
}

/** A check that called the function, or met an error on its way to the call. */
export interface Example extends Place {
  readonly failure?: ExampleFailure | undefined;
}

export interface ExampleFailure {
  readonly message: string;
  /** Was it the stand-in that threw? */
  readonly isRefused: boolean;
  /** The two values that the check found to differ. */
  readonly sides?: { readonly actual: unknown; readonly expected: unknown } | undefined;
  /** The arguments of the call, if the actual value is simply what it gave. */
  readonly args?: Args | undefined;
}
