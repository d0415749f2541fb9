// The copy of big-bang-ts that this command belongs to: a checkout, or an installed package.
import { readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Manifest } from "../project/files.ts";

export const LIBRARY_FOLDER = fileURLToPath(new URL("../../..", import.meta.url));

/** ".js" in dist/, and ".ts" when the command is run from its source. */
const EXTENSION = extname(fileURLToPath(import.meta.url));

/** The export conditions that lead to this same copy, beyond the usual ones. */
export const OWN_CONDITIONS: readonly string[] = EXTENSION === ".ts" ? ["big-bang-source"] : [];

/** The packages that a program may import without installing them, since the library has them. */
export const LENT_PACKAGE = /^(fp-ts|immer|fast-check)(\/|$)/;

export const LIBRARY_PACKAGE = /^big-bang-ts(\/|$)/;

/** The file of a module in tools/, such as "cli/page/built". */
export function ownModule(name: string): string {
  return fileURLToPath(new URL(`../${name}${EXTENSION}`, import.meta.url));
}

export function libraryManifest(): Manifest {
  return JSON.parse(readFileSync(join(LIBRARY_FOLDER, "package.json"), "utf8")) as Manifest;
}
