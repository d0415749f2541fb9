// The samples were made by release 0.1.0 (commit c91fa1e). They are never edited or made again.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** The path of one of the release's samples. */
export function samplePath(name: string): string {
  return fileURLToPath(new URL(`../samples/release-0.1.0/${name}`, import.meta.url));
}

/** The text of one of the release's samples. */
export function sampleText(name: string): string {
  return readFileSync(samplePath(name), "utf8");
}

/** Each released import, with the names of its values. */
export const RELEASED_NAMES = Object.entries<string[]>(JSON.parse(sampleText("names.json")));
