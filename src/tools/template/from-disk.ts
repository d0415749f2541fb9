import { fileURLToPath } from "node:url";
import ts from "typescript";
import { templateFor } from "./index.ts";
import { READING_OPTIONS } from "./options.ts";

/** The library's types: its declarations once it is built, and otherwise its source. */
const TYPES = import.meta.url.endsWith(".ts") ? "../../index.ts" : "../../index.d.ts";
const LIBRARY = fileURLToPath(new URL(TYPES, import.meta.url));

/** The library is known even in a folder where nothing is installed. */
const OPTIONS = { ...READING_OPTIONS, paths: { "big-bang-ts": [LIBRARY] } };

/** The template for a data definition in the file at this path. */
export function templateFromDisk(path: string, typeName: string): string {
  return templateFor(ts, ts.createProgram([path], OPTIONS), path, typeName);
}
