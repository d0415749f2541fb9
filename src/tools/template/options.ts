import ts from "typescript";

/** Settings under which any student's file can be read, with no tsconfig. */
export const READING_OPTIONS: ts.CompilerOptions = {
  strict: true,
  target: ts.ScriptTarget.ESNext,
  lib: ["lib.esnext.d.ts"],
  module: ts.ModuleKind.Preserve,
  types: [],
};
