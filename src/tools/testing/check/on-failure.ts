import type { SharedEvent } from "../../../world/players/event.ts";
import type { AnyProgram } from "../../../world/players/program.ts";
import type { CheckFailure } from "./failure.ts";

/** Hears of each failure before it is thrown, and gives a paragraph for the end of its message. */
export type FailureListener = <W>(
  failure: CheckFailure<W, SharedEvent>,
  program: AnyProgram<W>,
) => string;

let listener: FailureListener | undefined;

/** Lets src/tools/vitest/ leave files for a failure, which this folder, having no Node, cannot. */
export function onFailure(next: FailureListener): void {
  listener = next;
}

/** Tells the listener of a failure, if there is one, and gives what it adds to the message. */
export function announce<W>(
  failure: CheckFailure<W, SharedEvent>,
  program: AnyProgram<W>,
): readonly string[] {
  return listener === undefined ? [] : [listener(failure, program)];
}
