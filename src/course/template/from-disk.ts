import { fileURLToPath } from "node:url";
import ts from "typescript";
import { templateFor } from "./index.ts";

/** The compiler finds the types that stand beside this path. */
const LIBRARY = fileURLToPath(new URL("../../index.js", import.meta.url));

/** Settings under which any student's file can be read, with no tsconfig and nothing installed. */
const OPTIONS: ts.CompilerOptions = {
  strict: true,
  target: ts.ScriptTarget.ESNext,
  lib: ["lib.esnext.d.ts"],
  module: ts.ModuleKind.Preserve,
  types: [],
  paths: { "big-bang-ts": [LIBRARY] },
};

/** The template for a data definition in the file at this path. */
export function templateFromDisk(path: string, typeName: string): string {
  return templateFor(ts, ts.createProgram([path], OPTIONS), path, typeName);
}
