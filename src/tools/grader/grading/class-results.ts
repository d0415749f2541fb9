import type { Filled } from "../gradebook/fill.ts";
import type { Concern } from "./concerns.ts";
import type { Marked } from "./mark.ts";

/** All that one run of the grader has to tell. */
export interface ClassResults {
  readonly title: string;
  readonly marks: readonly Marked[];
  readonly concerns: readonly Concern[];
  readonly gradebook: Filled | undefined;
}
