// What the compiler learns of a file for coverage. It is plain data, and travels with the code.

/** The name by which code with counters knows its `Counters`. Whoever runs the code supplies it. */
export const COUNTERS = "$coverage";

/** A stretch of code that runs as a whole, but for the regions within it. */
export interface Region {
  /** "support" is never missed: a check, a constant, or other code that is not for checks to reach. */
  readonly kind: "function" | "branch" | "support";
  /** Offsets in the file's text. */
  readonly from: number;
  readonly to: number;
  /** The name of the function or the check that it is, or is in. Empty if that has none. */
  readonly owner: string;
  /** The index of the region around it. */
  readonly parent: number | undefined;
  /** The constants that it names. */
  readonly uses: readonly Reference[];
}

/** A constant: the index of its region in this file, or an export of another. */
export type Reference = number | { readonly specifier: string; readonly name: string };

export interface CoverageMap {
  readonly regions: readonly Region[];
  readonly exports: readonly (readonly [name: string, constant: Reference])[];
  /** The specifier of each `export * from`. */
  readonly passesOn: readonly string[];
}
