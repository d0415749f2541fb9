import type { Program } from "../../world/program.ts";
import type { CheckFailure } from "./failure.ts";

/** Hears of each failure just before it is thrown. */
export type Witness = <W>(failure: CheckFailure<W>, program: Program<W>) => void;

let witness: Witness | undefined;

/** Lets `big-bang-ts/vitest` leave files for a failure, which this folder, with no Node, cannot. */
export function setWitness(next: Witness): void {
  witness = next;
}

/** Tells the witness, if there is one. */
export const announce: Witness = (failure, program) => witness?.(failure, program);
