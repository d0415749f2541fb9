// `npm pack` would need npm on the PATH, a shell on Windows, and seconds. A tarball is simple enough.
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { BigBangError } from "../../errors.ts";
import { LIBRARY_FOLDER, libraryManifest } from "../library.ts";

const COMMAND = "dist/cli/main.js";
const ALWAYS_PACKED = ["package.json", "README.md", "LICENSE"];

const BLOCK = 512;

/** Where each field of a header starts, in the POSIX format "ustar". */
const FIELD = {
  name: 0,
  mode: 100,
  size: 124,
  time: 136,
  sum: 148,
  type: 156,
  magic: 257,
  prefix: 345,
};

/** The date that npm gives every file, so that equal contents make equal tarballs. */
const NPM_TIME = Date.UTC(1985, 9, 26, 8, 15) / 1000;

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
  const entries = paths.flatMap((path) => {
    const content = readFileSync(join(LIBRARY_FOLDER, path));
    const padding = Buffer.alloc((BLOCK - (content.length % BLOCK)) % BLOCK);
    return [header(path, content.length), content, padding];
  });
  return gzipSync(Buffer.concat([...entries, Buffer.alloc(2 * BLOCK)]), { level: 9 });
}

function filesAt(path: string): readonly string[] {
  const entry = statSync(join(LIBRARY_FOLDER, path), { throwIfNoEntry: false });
  if (entry?.isDirectory() !== true) return entry === undefined ? [] : [path];
  const names = readdirSync(join(LIBRARY_FOLDER, path)).filter((name) => name !== "node_modules");
  return names.sort().flatMap((name) => filesAt(`${path}/${name}`));
}

function header(path: string, size: number): Buffer {
  const block = Buffer.alloc(BLOCK);
  const octal = (number: number, digits: number): string =>
    number.toString(8).padStart(digits, "0");
  const folders = ["package", ...path.split("/")];
  block.write(folders.pop() ?? "", FIELD.name);
  block.write(folders.join("/"), FIELD.prefix);
  block.write(octal(path === COMMAND ? 0o755 : 0o644, 7), FIELD.mode);
  block.write(octal(size, 11), FIELD.size);
  block.write(octal(NPM_TIME, 11), FIELD.time);
  block.write("0", FIELD.type);
  block.write("ustar\u000000", FIELD.magic);
  block.write(" ".repeat(8), FIELD.sum); // the sum counts its own field as spaces
  block.write(
    `${octal(
      block.reduce((sum, byte) => sum + byte, 0),
      6,
    )}\0`,
    FIELD.sum,
  );
  return block;
}
