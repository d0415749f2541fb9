/** A lesson's exercises, as the build puts them in the page. */
export interface BundledExercises {
  readonly names: readonly string[];
  /** A CommonJS module, which requires only the packages that a student's program may. */
  readonly script: string;
}
