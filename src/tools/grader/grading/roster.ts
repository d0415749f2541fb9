import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { BigBangError } from "../../../messages/errors.ts";
import { isClutter, PROGRAM, ZIP } from "../../project/zip.ts";

export interface Student {
  readonly name: string;
  /** A folder or a zip file. */
  readonly path: string;
}

/** The students in a folder, by name. A folder with its own program.ts is one student's work. */
export function readRoster(folder: string, out: string): readonly Student[] {
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory() !== true) {
    throw new BigBangError(`${folder}: is not a folder of submissions`);
  }
  const root = resolve(folder);
  if (root === resolve(out)) throw new BigBangError(`--out: must not be ${folder} itself`);
  const entries = readdirSync(root)
    .filter((entry) => !isClutter(entry) && join(root, entry) !== resolve(out))
    .sort();
  const hasProgram = (path: string): boolean => existsSync(join(path, PROGRAM));
  // One stray program.ts must not turn a whole class into a single student.
  const isClass = entries.filter((entry) => hasProgram(join(root, entry))).length > 1;
  if (hasProgram(root) && !isClass) return [{ name: basename(root), path: root }];
  const students = entries.flatMap((entry) => {
    const path = join(root, entry);
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [{ name: entry, path }];
    const stem = entry.replace(ZIP, "");
    return ZIP.test(entry) ? [{ name: entries.includes(stem) ? entry : stem, path }] : [];
  });
  if (students.length > 0) return students;
  throw new BigBangError(`${folder}: has no ${PROGRAM}, and no folder or zip file for a student`);
}
