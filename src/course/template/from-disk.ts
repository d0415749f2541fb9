import { fileURLToPath } from "node:url";
import ts from "typescript";
import { templateFor } from "./index.ts";
import { READING_OPTIONS } from "./options.ts";

/** The compiler finds the types that stand beside this path. */
const LIBRARY = fileURLToPath(new URL("../../index.js", import.meta.url));

/** The library is known even in a folder where nothing is installed. */
const OPTIONS = { ...READING_OPTIONS, paths: { "big-bang-ts": [LIBRARY] } };

/** The template for a data definition in the file at this path. */
export function templateFromDisk(path: string, typeName: string): string {
  return templateFor(ts, ts.createProgram([path], OPTIONS), path, typeName);
}
