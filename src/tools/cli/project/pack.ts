import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { BigBangError } from "../../../messages/errors.ts";
import { LIBRARY_FOLDER, libraryManifest } from "../../node/library.ts";
import { packedPaths, tarballOf } from "../../project/tar.ts";

const COMMAND = "dist/tools/cli/main.js";

/** This copy of the library as a tarball that npm installs. */
export function packLibrary(): Uint8Array {
  if (!existsSync(join(LIBRARY_FOLDER, COMMAND))) {
    throw new BigBangError(
      `the library has not been built. Run "npm run build" in ${LIBRARY_FOLDER}`,
    );
  }
  const paths = packedPaths(libraryManifest()).flatMap(filesAt);
  const files = paths.map((path) => [path, readFileSync(join(LIBRARY_FOLDER, path))] as const);
  return tarballOf(Object.fromEntries(files));
}

function filesAt(path: string): readonly string[] {
  const entry = statSync(join(LIBRARY_FOLDER, path), { throwIfNoEntry: false });
  if (entry?.isDirectory() !== true) return entry === undefined ? [] : [path];
  const names = readdirSync(join(LIBRARY_FOLDER, path)).filter((name) => name !== "node_modules");
  return names.sort().flatMap((name) => filesAt(`${path}/${name}`));
}
