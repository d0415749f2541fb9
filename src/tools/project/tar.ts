// The library as a new project carries it. `npm pack` would need npm, and a page has none.
import { gzipSync } from "fflate";
import { createTar } from "nanotar";
import type { Manifest } from "./files.ts";

/** The date that npm gives every file, so that equal contents make equal tarballs. */
const NPM_TIME = Date.UTC(1985, 9, 26, 8, 15);

/** The files and folders that the library's package holds. */
export function packedPaths({ files }: Manifest): readonly string[] {
  return ["package.json", "README.md", "LICENSE", ...files];
}

/** These files as a tarball that npm installs. With "package/", a path must fit in 100 bytes. */
export function tarballOf(files: Readonly<Record<string, Uint8Array>>): Uint8Array {
  const entries = Object.entries(files).map(([path, data]) => ({ name: `package/${path}`, data }));
  const tar = createTar(entries, { attrs: { mtime: NPM_TIME, mode: "644" } });
  return gzipSync(tar, { mtime: 0 });
}
