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
