// What the evaluator needs from the machine that drives it.
import type { Routine, Span } from "../syntax.ts";
import type { Inside, Names, Step } from "./recording.ts";
import type { Scope } from "./scope.ts";

/** A piece of evaluation. It yields each call to the machine, so a recursion uses no stack. */
export type Work<T = unknown> = Generator<Request, T, unknown>;

export interface Request {
  readonly callee: object;
  readonly receiver: unknown;
  readonly args: readonly unknown[];
  readonly isNew: boolean;
  readonly mutates: boolean;
  /** Where the machine puts the calls that it leads to. Undefined if nobody is looking. */
  readonly inside: Inside | undefined;
}

/** One call that is being worked out. */
export interface Context {
  isRecording(): boolean;
  /** Takes down the values of the names that are listed beside the code, by default as last time. */
  list(scope?: Scope): Names;
  note(scope: Scope, step: Step): void;
  /** Notes where an error came from, unless a smaller piece of code already has. */
  fail(scope: Scope, span: Span, thrown: unknown, inside?: Inside): void;
  /** A `catch` or a `finally` is about to run. Throws if the machine has given up. */
  recover(): void;
  /** A loop goes round. Throws if that has gone on for too long. */
  turn(): void;
  /** A name has a new value, or else a list or a record has been changed. */
  changed(what: "name" | "value"): void;
  /** A name from the file's top level, or a global. */
  readTop(name: string): unknown;
  textOf(span: Span): string;
  closure(routine: Routine, scope: Scope): unknown;
}
