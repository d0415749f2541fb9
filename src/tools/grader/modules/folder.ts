import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import {
  expectFewFiles,
  isClutter,
  MOST_WORK_BYTES,
  tooLarge,
  type Files,
} from "../../project/zip.ts";
import { Failure } from "../rubric/failure.ts";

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
    expectFewFiles(files.size + folders.length);
  }
  return files;
}

export function readLimited(file: string, name: string): Uint8Array {
  if (statSync(file).size > MOST_WORK_BYTES) throw new Failure(tooLarge(name));
  return readFileSync(file);
}
