import type { Frame } from "./frame.ts";

/** One line of a rubric. A rubric is a file whose default export is a list of these. */
export interface Item {
  readonly name: string;
  readonly points: number;
  /** Throws a `Failure` to withhold the points, or returns part of them. A string is shown as a note. */
  readonly judge: (
    submission: Submission,
  ) => Promise<string | PartialPoints | undefined> | Promise<void>;
}

/** Some of an item's points, from none to all. */
export interface PartialPoints {
  readonly earned: number;
  readonly note?: string | undefined;
}

/** A student's work, which runs in another process. A crash there is a `Failure` here. */
export interface Submission {
  /** The first frame of the default export of program.ts, or of the program that `call` returns. */
  readonly start: (options?: StartOptions) => Promise<Frame>;
  /** What a function that program.ts exports returns. Data, images and functions may be passed. */
  readonly call: (name: string, ...args: readonly unknown[]) => Promise<unknown>;
}

/** How a play begins. */
export interface StartOptions {
  readonly seed?: number;
  /** An exported function's name and its arguments, as in `["breakout", { rows: 1 }]`. */
  readonly call?: readonly [string, ...unknown[]];
}

/**
 * Makes a function run once for each submission, so that many items can judge one long play.
 *
 * @example
 * ```ts
 * import { shared } from "big-bang-ts/course";
 *
 * const idleMinute = shared(async (submission) => (await submission.start()).play([ticks(1680)]));
 * checkExpect(typeof idleMinute, "function");
 * ```
 */
export function shared<T>(
  observe: (submission: Submission) => Promise<T>,
): (submission: Submission) => Promise<T> {
  const results = new WeakMap<Submission, Promise<T>>();
  return (submission) => {
    const result = results.get(submission) ?? observe(submission);
    results.set(submission, result);
    return result;
  };
}
