import { fileURLToPath } from "node:url";
import type TS from "typescript";
import { templateFor } from "./index.ts";
import { readingOptions } from "./options.ts";

/** The library's types: its declarations once it is built, and otherwise its source. */
const TYPES = import.meta.url.endsWith(".ts") ? "../../index.ts" : "../../index.d.ts";
const LIBRARY = fileURLToPath(new URL(TYPES, import.meta.url));

/** The template for a data definition in the file at this path. */
export function templateFromDisk(ts: typeof TS, path: string, typeName: string): string {
  // The library is known even in a folder where nothing is installed.
  const options = { ...readingOptions(ts), paths: { "big-bang-ts": [LIBRARY] } };
  return templateFor(ts, ts.createProgram([path], options), path, typeName);
}
