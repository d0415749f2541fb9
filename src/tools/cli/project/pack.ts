// `npm pack` would need npm on the PATH, a shell on Windows, and seconds. A tarball is simple enough.
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { BigBangError } from "../../../messages/errors.ts";
import { LIBRARY_FOLDER, libraryManifest } from "../../node/library.ts";
import { tarOf } from "../../project/tar.ts";

const COMMAND = "dist/tools/cli/main.js";
const ALWAYS_PACKED = ["package.json", "README.md", "LICENSE"];

/** This copy of the library as a tarball that npm installs. A lean one has no sources or maps. */
export function packLibrary({ lean = false } = {}): Uint8Array {
  if (!existsSync(join(LIBRARY_FOLDER, COMMAND))) {
    throw new BigBangError(
      `the library has not been built. Run "npm run build" in ${LIBRARY_FOLDER}`,
    );
  }
  const paths = [...ALWAYS_PACKED, ...libraryManifest().files]
    .flatMap(filesAt)
    .filter((path) => !lean || !/^src\/|\.map$/.test(path));
  const files = paths.map((path) => [path, readFileSync(join(LIBRARY_FOLDER, path))] as const);
  return gzipSync(tarOf(Object.fromEntries(files)), { level: 9 });
}

function filesAt(path: string): readonly string[] {
  const entry = statSync(join(LIBRARY_FOLDER, path), { throwIfNoEntry: false });
  if (entry?.isDirectory() !== true) return entry === undefined ? [] : [path];
  const names = readdirSync(join(LIBRARY_FOLDER, path)).filter((name) => name !== "node_modules");
  return names.sort().flatMap((name) => filesAt(`${path}/${name}`));
}
