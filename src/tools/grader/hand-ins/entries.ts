import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { BigBangError } from "../../../messages/errors.ts";
import { MEGABYTE, overLimit } from "../../../messages/sizes.ts";
import { expectFile, withFile } from "../../node/files.ts";
import { isClutter, unzip, type Files } from "../../project/zip.ts";
import { filesIn, readLimited } from "../modules/folder.ts";

/** Node reads no more than 2 GiB at once. */
const MOST_EXPORT_BYTES = 2000 * MEGABYTE;

/** A file or a folder among the submissions, on the disk or in a zip. Nothing is read until asked. */
export interface Entry {
  readonly name: string;
  readonly isFolder: boolean;
  /** Where it is on the disk, unless it is in a zip. */
  readonly path?: string;
  /** What is directly in a folder, by name. */
  readonly children: () => readonly Entry[];
  /** All that is under a folder. A file gives itself. */
  readonly files: () => Files;
}

export function entryOnDisk(path: string): Entry {
  const name = basename(path);
  const isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory() === true;
  const read = (): Uint8Array => (expectFile(path), readLimited(path, name));
  return {
    name,
    isFolder,
    path,
    children: () =>
      withFile(path, () => readdirSync(path))
        .filter((child) => !isClutter(child))
        .sort()
        .map((child) => entryOnDisk(join(path, child))),
    files: () => (isFolder ? filesIn(path) : new Map([[name, read]])),
  };
}

/** A zip as a folder. Its limits hold for each entry that is read, and not for the whole. */
export function folderInZip(path: string, name: string): Entry {
  const size = expectFile(path);
  if (size > MOST_EXPORT_BYTES) {
    const advice = "Unpack it, and give the folder";
    throw new BigBangError(`${path}: ${overLimit(size, MOST_EXPORT_BYTES)}. ${advice}`);
  }
  const zip = withFile(path, () => readFileSync(path));
  const paths: string[] = [];
  unzip(path, zip, (inside) => (paths.push(inside), false));

  /** `below` holds paths from `folder`, which is "" or ends in a slash. */
  function entry(name: string, folder: string, below: readonly string[], isFolder: boolean): Entry {
    return {
      name,
      isFolder,
      children: () =>
        byFirstPart(below).map(([first, rest]) =>
          rest.length === 0
            ? entry(first, folder, [first], false)
            : entry(first, `${folder}${first}/`, rest, true),
        ),
      files() {
        const wanted = new Set(below.map((inside) => folder + inside));
        const files = unzip(name, zip, (inside) => wanted.has(inside));
        return new Map([...files].map(([inside, read]) => [inside.slice(folder.length), read]));
      },
    };
  }

  return entry(name, "", paths, true);
}

/** The first part of each path, in order, with what follows it in each. */
function byFirstPart(paths: readonly string[]): readonly (readonly [string, readonly string[]])[] {
  const parts = new Map<string, string[]>();
  for (const path of paths) {
    const [first = "", ...rest] = path.split("/");
    if (!parts.has(first)) parts.set(first, []);
    if (rest.length > 0) parts.get(first)?.push(rest.join("/"));
  }
  return [...parts].sort(([one], [other]) => (one < other ? -1 : 1));
}
