import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "../rubric/failure.ts";
import { LIMITS } from "../sandbox/limits.ts";

/** Files by their relative paths, each read when it is asked for. */
export type Files = Map<string, () => Uint8Array>;

/** Is this the name of something that a tool left behind, and not of somebody's work? */
export function isClutter(name: string): boolean {
  return name.startsWith(".") || name === "node_modules" || name === "__MACOSX";
}

/** The files under a folder. Links are left out, since one could lead to the solution. */
export function filesIn(root: string): Files {
  const files: Files = new Map();
  const folders = [""];
  for (const folder of folders) {
    const entries = readdirSync(join(root, folder), { withFileTypes: true });
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const path = folder + entry.name;
      if (isClutter(entry.name)) continue;
      if (entry.isDirectory()) folders.push(`${path}/`);
      if (entry.isFile()) files.set(path, () => readLimited(join(root, path), path));
    }
    if (files.size + folders.length > LIMITS.files) throw tooManyFiles();
  }
  return files;
}

export function readLimited(file: string, name: string): Uint8Array {
  if (statSync(file).size > LIMITS.workBytes) throw tooLarge(name);
  return readFileSync(file);
}

export function tooManyFiles(): Failure {
  return new Failure(`There are more than ${LIMITS.files} files. Hand in only the program's own.`);
}

export function tooLarge(what: string): Failure {
  return new Failure(`${what} is larger than ${LIMITS.workBytes / 2 ** 20} MB.`);
}
