/** One compiled file. In a list of modules, the first is the one that is run. */
export interface Module {
  /** What errors call it. */
  readonly name: string;
  /** Its `import.meta.url`. */
  readonly url: string;
  readonly code: string;
  /** What each of its imports means: a place in the list, or the name of a package. */
  readonly imports: readonly (readonly [specifier: string, target: number | string])[];
}

export type { Exports } from "../../project/runner.ts";
