// Whether a file's program is played by one or by several, which every tool decides the same way.
import { expectProgram } from "../../world/guards/expect-program.ts";
import { expectSharedProgram } from "../../world/players/expect.ts";
import { isShared, type AnyProgram } from "../../world/players/program.ts";
import type { StartedBy } from "../debugger/model/test-code.ts";

/** A file's program, and how the file handed it over. */
export interface Started {
  readonly program: AnyProgram<unknown>;
  readonly by: StartedBy;
}

/** A call of `bigBang` or `playTogether` says which was meant. Otherwise, the program does. */
export function isForSeveral({ program, by }: Started): boolean {
  return by === "playTogether" || (by !== "bigBang" && isShared(program));
}

/** Refuses a program that would not start in a page, in the words that the page would use. */
export function expectStartable(started: Started): void {
  if (isForSeveral(started)) expectSharedProgram("playTogether", started.program);
  else expectProgram("bigBang", started.program);
}
