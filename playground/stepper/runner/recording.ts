// What is kept of a call that has been worked out. Each step is an edit of the function's text.
import type { Outline, Routine, Span } from "../syntax.ts";

export type Outcome =
  | { readonly kind: "value"; readonly value: unknown }
  | { readonly kind: "thrown"; readonly thrown: unknown }
  | { readonly kind: "unfinished" };

/** What becomes of a piece of code. */
export type Change =
  | Outcome
  /** Only this part of it is left, or none. */
  | { readonly kind: "choice"; readonly kept: Span | undefined; readonly reason: string }
  /** A loop's text is as it was, ready for another turn. */
  | { readonly kind: "turn" }
  /** So is the whole function's, whose later steps are too many to keep. */
  | { readonly kind: "leap" };

export type Names = readonly (readonly [name: string, value: unknown])[];

export interface Step {
  readonly span: Span;
  change: Change;
  /** What is written before the value: the `x: ` of `{ x }`, or the `x = ` of `x += 1`. */
  readonly label?: string;
  /** Tidying, such as the loss of a value's brackets, which happens along with the step before. */
  readonly isSilent?: boolean;
  readonly inside?: Inside;
  /** As they were before it. */
  names?: Names;
}

/** The calls of the student's functions that one step made, itself or through a library. */
export interface Inside {
  calls: Frame[];
  /** Is the step itself the one call? */
  isDirect?: boolean;
  /** Were there more than these? */
  isCut: boolean;
  /** Works them out, if there was no room to keep them the first time. */
  reopen?: (() => void) | undefined;
}

export interface Frame {
  readonly outline: Outline;
  readonly routine: Routine;
  /** Undefined where only the parts of a destructured argument are known. */
  readonly args: readonly unknown[] | undefined;
  readonly steps: Step[];
  outcome: Outcome;
  /** Were there too many steps to keep? */
  isCut: boolean;
  /** Its names' values when it ended. */
  names: Names;
}

export interface Recording {
  readonly inside: Inside;
  readonly outcome: Outcome;
  /** What it used that may have been different when the program ran. */
  readonly changing: ReadonlySet<string>;
}
