// Where the library and the packages that it uses are installed.
import { existsSync, lstatSync, readFileSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { LIBRARY_FOLDER } from "../../node/library.ts";
import type { Manifest } from "../../project/files.ts";

export function manifestOf(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, "package.json"), "utf8")) as Manifest;
}

/** A process has to be allowed a link as well as its target, and some installers make many. */
const linksFollowed = new Set<string>();

/** The folder in which Node would find a package from this one, if it is installed. */
export function findPackage(name: string, from = LIBRARY_FOLDER): string | undefined {
  const folder = join(from, "node_modules", name);
  if (!existsSync(join(folder, "package.json"))) {
    return dirname(from) === from ? undefined : findPackage(name, dirname(from));
  }
  for (const path of [join(from, "node_modules"), dirname(folder), folder]) {
    if (lstatSync(path).isSymbolicLink()) linksFollowed.add(path);
  }
  return realpathSync(folder);
}

/** These folders, and those of every installed package that they need. */
export function withDependencies(folders: readonly (string | undefined)[]): readonly string[] {
  const found = new Set(folders.filter((folder) => folder !== undefined));
  for (const folder of found) {
    const { dependencies, optionalDependencies } = manifestOf(folder);
    for (const name of Object.keys({ ...dependencies, ...optionalDependencies })) {
      const needed = name.startsWith("@types/") ? undefined : findPackage(name, folder);
      if (needed !== undefined) found.add(needed);
    }
  }
  return [...found];
}

/** The library's own dependencies, which run on any system. */
export function portablePackages(): readonly string[] {
  const own = Object.keys(manifestOf(LIBRARY_FOLDER).dependencies);
  return withDependencies(own.map((name) => findPackage(name)));
}

let readable: readonly string[] | undefined;

/** Every package that a submission's process may read. */
export function packagesForSubmissions(): readonly string[] {
  return (readable ??= [
    ...portablePackages(),
    ...withDependencies([findPackage("@napi-rs/canvas")]),
    ...linksFollowed,
  ]);
}
