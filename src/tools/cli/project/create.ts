import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { BigBangError } from "../../../messages/errors.ts";
import { filesIn } from "../../grader/modules/folder.ts";
import { withFile, writeOutput } from "../../node/files.ts";
import { LIBRARY_FOLDER, libraryManifest } from "../../node/library.ts";
import { projectFiles, tarballPath } from "../../project/files.ts";
import { packLibrary } from "./pack.ts";

/** The bytes of some files, by their paths. */
export type FileBytes = Readonly<Record<string, string | Uint8Array>>;

const STARTER = join(LIBRARY_FOLDER, "starter");

/** Writes a new project, with this copy of the library inside it. It needs no network. */
export function createProject(folder: string): void {
  expectRoom("new", folder);
  writeFiles(folder, projectAround(basename(resolve(folder)), starterSources()));
}

/** Writes a small assignment, with its solution, for an instructor to change. */
export function createAssignment(folder: string): void {
  expectRoom("assignment", folder);
  const files = [...filesIn(join(STARTER, "assignment"))];
  writeFiles(folder, Object.fromEntries(files.map(([path, read]) => [path, read()])));
}

/** Every file of a project that has these sources. */
export function projectAround(name: string, sources: FileBytes): FileBytes {
  const library = libraryManifest();
  const settings = projectFiles({ name, library, sources: {} });
  return { [tarballPath(library)]: packLibrary(), ...settings, ...sources };
}

export function writeFiles(folder: string, files: FileBytes): void {
  for (const [path, data] of Object.entries(files)) writeOutput(join(folder, path), data);
}

/** The small game that a new project starts with, its tests and its README, by file name. */
function starterSources(): FileBytes {
  const names = readdirSync(STARTER).filter((name) => /\.(ts|md)$/.test(name));
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(STARTER, name))]));
}

/** Refuses anything but a folder that is empty or new. */
export function expectRoom(caller: string, folder: string): void {
  if (folder.trim() === "") throw new BigBangError(`${caller}: the folder needs a name`);
  const entry = withFile(folder, () => statSync(folder, { throwIfNoEntry: false }));
  if (entry === undefined) return;
  if (!entry.isDirectory()) throw new BigBangError(`${folder}: it is a file, not a folder`);
  const [first] = withFile(folder, () => readdirSync(folder));
  if (first === undefined) return;
  throw new BigBangError(
    `${folder}: the folder is not empty (it holds ${first}). Choose a new name.`,
  );
}
