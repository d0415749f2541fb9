// Apart from recipeItems, whose published types must not need TypeScript's own: version 7 has none.
import type { RuleName } from "../../lint/rule-names.ts";
import type { Submission } from "../rubric/item.ts";
import type { CoverageReport } from "./coverage.ts";
import type { Definition } from "./definitions.ts";

/** Looks at the code of a student's work. */
export interface CodeReader {
  readonly definitions: (rules: readonly RuleName[]) => readonly Definition[];
  readonly coverage: () => Promise<CoverageReport>;
}

/** Kept off `Submission`, since `recipeItems` is the one way to mark code. */
export const codeReaders = new WeakMap<Submission, CodeReader>();
