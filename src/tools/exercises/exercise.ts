import type { Arbitrary } from "fast-check";

/** A function for a student to design: one record gives a lesson its feedback and a problem set its marks. */
export interface Exercise<Args extends readonly unknown[], Result> {
  /** The name of the function that the student designs. */
  readonly name: string;
  readonly solution: (...args: Args) => Result;
  /** The arguments on which the student's function is compared with the solution. */
  readonly inputs: Arbitrary<Args>;
  /** Wrong solutions for the student's examples to catch, each under the hint to show until they do. */
  readonly faults?: Record<string, (...args: Args) => Result>;
  /** Is this answer right? For where more than one is; otherwise it must equal the solution's. */
  readonly accepts?: (result: Result, ...args: Args) => boolean;
}
