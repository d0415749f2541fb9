import type { Frame } from "./frame.ts";

/** One line of a rubric. A rubric is a file whose default export is a list of these. */
export interface Item {
  readonly name: string;
  readonly points: number;
  /** Throws a `Failure` to withhold the points. A string that it returns is shown as a note. */
  readonly judge: (submission: Submission) => Promise<string | undefined> | Promise<void>;
}

/** A student's work, which runs in another process. A crash there is a `Failure` here. */
export interface Submission {
  /** The first frame of the default export of program.ts, or of the program that `call` returns. */
  readonly start: (options?: Opening) => Promise<Frame>;
  /** What a function that program.ts exports returns. Arguments and result travel as JSON. */
  readonly call: (name: string, ...args: readonly unknown[]) => Promise<unknown>;
}

/** How a play begins. */
export interface Opening {
  readonly seed?: number;
  /** An exported function's name and its arguments, as in `["breakout", { rows: 1 }]`. */
  readonly call?: readonly [string, ...unknown[]];
}
