// The copy of big-bang-ts that this command belongs to: a checkout, or an installed package.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, extname, join, parse } from "node:path";
import { fileURLToPath } from "node:url";
import type { Manifest } from "../project/files.ts";
import { LENT_PACKAGES } from "../project/imports.ts";

export const LIBRARY_FOLDER = fileURLToPath(new URL("../../..", import.meta.url));

/** ".js" in dist/, and ".ts" when the command is run from its source. */
const EXTENSION = extname(fileURLToPath(import.meta.url));

/** The export conditions that lead to this same copy, beyond the usual ones. */
export const OWN_CONDITIONS: readonly string[] = EXTENSION === ".ts" ? ["big-bang-source"] : [];

export const LENT_PACKAGE = new RegExp(`^(${LENT_PACKAGES.join("|")})(/|$)`);

export const LIBRARY_PACKAGE = /^big-bang-ts(\/|$)/;

/** The file of a module in tools/, such as "cli/page/built". */
export function ownModule(name: string): string {
  return fileURLToPath(new URL(`../${name}${EXTENSION}`, import.meta.url));
}

let fpTsNames: readonly string[] | undefined;

/** The names of the modules in the library's fp-ts, such as "Option". */
export function fpTsModules(): readonly string[] {
  return (fpTsNames ??= readdirSync(dirname(createRequire(import.meta.url).resolve("fp-ts")))
    .filter((file) => file.endsWith(".js"))
    .map((file) => parse(file).name));
}

export function libraryManifest(): Manifest {
  return JSON.parse(readFileSync(join(LIBRARY_FOLDER, "package.json"), "utf8")) as Manifest;
}
