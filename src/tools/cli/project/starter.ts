import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { LIBRARY_FOLDER } from "../../node/library.ts";

/** The small game that a new project starts with, its tests and its README, by file name. */
export function starterSources(): Record<string, string> {
  const folder = join(LIBRARY_FOLDER, "starter");
  const names = readdirSync(folder).filter((name) => /\.(ts|md)$/.test(name));
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), "utf8")]));
}
