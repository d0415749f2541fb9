import type TS from "typescript";

/** Settings under which any student's file can be read, with no tsconfig. */
export function readingOptions(ts: typeof TS): TS.CompilerOptions {
  return {
    strict: true,
    target: ts.ScriptTarget.ESNext,
    lib: ["lib.esnext.d.ts"],
    module: ts.ModuleKind.Preserve,
    types: [],
  };
}
