import type { Program } from "../../../world/program.ts";
import type { CheckFailure } from "./failure.ts";

/** Hears of each failure before it is thrown, and gives a paragraph for the end of its message. */
export type Witness = <W>(failure: CheckFailure<W>, program: Program<W>) => string;

let witness: Witness | undefined;

/** Lets src/tools/vitest/ leave files for a failure, which this folder, having no Node, cannot. */
export function setWitness(next: Witness): void {
  witness = next;
}

/** What the witness has to add to a failure's message, if there is a witness. */
export function testimonyOn<W>(failure: CheckFailure<W>, program: Program<W>): readonly string[] {
  return witness === undefined ? [] : [witness(failure, program)];
}
