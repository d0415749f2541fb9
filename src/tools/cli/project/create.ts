import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { BigBangError } from "../../../messages/errors.ts";
import { withFile, writeOutput } from "../../node/files.ts";
import { LIBRARY_FOLDER, libraryManifest } from "../../node/library.ts";
import { projectFiles, tarballPath } from "../../project/files.ts";
import { packLibrary } from "./pack.ts";

/** Writes a new project, with this copy of the library inside it. It needs no network. */
export function createProject(folder: string): void {
  expectRoom(folder);
  const library = libraryManifest();
  const name = basename(resolve(folder));
  const files = {
    [tarballPath(library)]: packLibrary(),
    ...projectFiles({ name, library, sources: starterSources() }),
  };
  for (const [path, data] of Object.entries(files)) writeOutput(join(folder, path), data);
}

/** The small game that a new project starts with, its tests and its README, by file name. */
function starterSources(): Record<string, string> {
  const folder = join(LIBRARY_FOLDER, "starter");
  const names = readdirSync(folder).filter((name) => /\.(ts|md)$/.test(name));
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), "utf8")]));
}

function expectRoom(folder: string): void {
  if (folder.trim() === "") throw new BigBangError("new: the folder needs a name");
  const entry = withFile(folder, () => statSync(folder, { throwIfNoEntry: false }));
  if (entry === undefined) return;
  if (!entry.isDirectory()) throw new BigBangError(`${folder}: it is a file, not a folder`);
  const [first] = withFile(folder, () => readdirSync(folder));
  if (first === undefined) return;
  throw new BigBangError(
    `${folder}: the folder is not empty (it holds ${first}). Choose a new name.`,
  );
}
