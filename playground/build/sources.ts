import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { decodeText } from "../../src/tools/project/text.ts";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** Where a path of the repository is on this computer. */
export function inRepository(path: string): string {
  return join(ROOT, path);
}

export function readSource(path: string): string {
  return decodeText(readFileSync(inRepository(path)));
}

/** The paths within a folder that match, in order, and written with "/" on any system. */
export function pathsIn(folder: string, pattern: RegExp): readonly string[] {
  if (!statSync(inRepository(folder), { throwIfNoEntry: false })?.isDirectory()) return [];
  return readdirSync(inRepository(folder), { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => pattern.test(path))
    .sort();
}
