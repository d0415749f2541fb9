import type { CoverageMap } from "../../src/tools/coverage/map.ts";
import type { Outline } from "../stepper/syntax.ts";
import type { Place, Project } from "../work/project.ts";

export type Files = Project["files"];

/** Where the library stands among the declarations. */
export const LIBRARY_FOLDER = "/node_modules/big-bang-ts/";

/** A character of one of the files. */
export interface Spot {
  readonly files: Files;
  readonly file: string;
  readonly offset: number;
}

/** What the page can ask of TypeScript. Each question carries the files, so none is ever stale. */
export interface Language {
  readonly compile: (file: string, text: string) => Compiled;
  readonly compileForExercises: (file: string, text: string) => Compiled;
  readonly compileInteraction: (text: string) => Compiled;
  readonly outline: (file: string, text: string) => Outline;
  readonly problems: (files: Files, file: string) => readonly Problem[];
  readonly advice: (files: Files, file: string, rules: readonly string[]) => readonly Problem[];
  readonly completions: (spot: Spot) => readonly Suggestion[];
  readonly explainSuggestion: (spot: Spot, suggestion: Suggestion) => Explanation | undefined;
  readonly hover: (spot: Spot) => Explanation | undefined;
  readonly signature: (spot: Spot) => Signature | undefined;
  readonly dataDefinitions: (files: Files, file: string) => readonly string[];
  readonly template: (files: Files, file: string, type: string) => string;
}

export interface Question {
  readonly id: number;
  readonly method: keyof Language;
  readonly args: readonly unknown[];
}

export type Answer =
  | { readonly id: number; readonly result: unknown }
  | { readonly id: number; readonly failure: string };

/** A file as JavaScript, in the form that runner/modules.ts loads. */
export interface Module {
  readonly kind: "module";
  readonly file: string;
  readonly code: string;
  /** A source map's mappings. A line of the source, counted from 0, is the student's from 1. */
  readonly mappings: string;
  readonly imports: readonly string[];
  /** The names that its imports ask for. */
  readonly borrowed: readonly (readonly [specifier: string, name: string])[];
  /** For the stepper, if it is a line from the prompt. That of a file is asked for when needed. */
  readonly outline?: Outline;
  /** Left out if the code has no counters. */
  readonly coverage?: CoverageMap;
}

export type Compiled = Module | { readonly kind: "unreadable"; readonly problem: Problem };

export interface Edit {
  readonly from: number;
  readonly to: number;
  readonly insert: string;
}

export interface Problem extends Place {
  readonly from: number;
  readonly to: number;
  readonly message: string;
  readonly fix?: { readonly name: string; readonly edits: readonly Edit[] };
}

export interface Suggestion {
  readonly name: string;
  readonly kind: string;
  /** Lower comes first. */
  readonly rank: string;
  /** What it would replace, if that is not the word being typed. */
  readonly from?: number;
  /** The module that it would have to be imported from. */
  readonly source?: string;
  readonly data?: unknown;
}

/** What a name is, from its type and its doc comment. */
export interface Explanation {
  readonly signature: string;
  readonly purpose: string;
  readonly example: string;
  /** The import that a suggestion needs. */
  readonly edits: readonly Edit[];
}

/** The call that the cursor is in, split around the parameter being typed. */
export type Signature = readonly [before: string, parameter: string, after: string];
