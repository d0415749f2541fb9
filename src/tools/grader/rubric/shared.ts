import type { Submission } from "./item.ts";

/**
 * Makes a study run once for each submission, so that many items can judge one long play.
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
  study: (submission: Submission) => Promise<T>,
): (submission: Submission) => Promise<T> {
  const studies = new WeakMap<Submission, Promise<T>>();
  return (submission) => {
    const result = studies.get(submission) ?? study(submission);
    studies.set(submission, result);
    return result;
  };
}
