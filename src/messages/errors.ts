/**
 * A mistake in a program or in its data, in words that say how to mend it.
 *
 * @example
 * ```ts
 * try {
 *   circle(-1, "solid", "red");
 * } catch (error) {
 *   checkExpect(error instanceof BigBangError, true);
 * }
 * ```
 */
export class BigBangError extends Error {
  override readonly name: string = "BigBangError";
}

/** Is this what an engine throws when its stack is full? */
export function isOverflow(thrown: unknown): boolean {
  return thrown instanceof Error && /call stack size|too much recursion/.test(thrown.message);
}
