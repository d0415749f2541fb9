// Which of an assignment's files students may have.
import { readdirSync, statSync, type BigIntStats } from "node:fs";
import { join } from "node:path";
import { readLimited } from "../../grader/modules/folder.ts";
import { folded } from "../../project/names.ts";
import { expectFewFiles, isClutter, ZIP, type Files } from "../../project/zip.ts";

export interface PublicFiles {
  readonly files: Files;
  /** Each path outside hidden/ that is kept back, and why. */
  readonly leftOut: readonly string[];
}

/** The files of an assignment that neither are hidden nor may hold what is. */
export function publicFiles(root: string): PublicFiles {
  const found: string[] = [];
  const hidden: string[] = [];
  const leftOut: string[] = [];
  const folders = [""];
  for (const folder of folders) {
    for (const entry of readdirSync(join(root, folder), { withFileTypes: true })) {
      const path = folder + entry.name;
      if (isClutter(entry.name)) continue;
      if (folded(entry.name) === "hidden") hidden.push(join(root, path));
      else if (entry.isSymbolicLink()) leftOut.push(`${path}, a link`);
      else if (ZIP.test(path)) leftOut.push(`${path}, a zip`);
      else if (entry.isFile()) found.push(path);
      else if (holdsMarks(join(root, path))) leftOut.push(`${path}, a folder of marks`);
      else if (entry.isDirectory()) folders.push(`${path}/`);
    }
    expectFewFiles(found.length + folders.length);
  }
  const secrets = identitiesUnder(hidden);
  const files: Files = new Map();
  for (const path of found.sort()) {
    const file = join(root, path);
    const isSecret = secrets.has(identityOf(statSync(file, { bigint: true })));
    if (isSecret) leftOut.push(`${path}, which is also in hidden/`);
    else files.set(path, () => readLimited(file, path));
  }
  return { files, leftOut: leftOut.sort() };
}

/** Was this written by `big-bang grade`, whose reports show the hidden items? */
function holdsMarks(folder: string): boolean {
  return ["grades.csv", "report.html"].some((name) => statOf(join(folder, name)) !== undefined);
}

/** All that can be reached from these paths, through links too. */
function identitiesUnder(starts: readonly string[]): ReadonlySet<string> {
  const [paths, identities] = [[...starts], new Set<string>()];
  for (const path of paths) {
    const entry = statOf(path);
    if (entry === undefined || identities.has(identityOf(entry))) continue;
    identities.add(identityOf(entry));
    expectFewFiles(identities.size);
    const names = entry.isDirectory() ? readdirSync(path) : [];
    paths.push(...names.filter((name) => !isClutter(name)).map((name) => join(path, name)));
  }
  return identities;
}

/** The same for a file under each of its names. */
function identityOf({ dev, ino }: BigIntStats): string {
  return `${dev}:${ino}`;
}

/** Nothing, for a link that leads nowhere or round in a circle. */
function statOf(path: string): BigIntStats | undefined {
  try {
    return statSync(path, { bigint: true });
  } catch {
    return undefined;
  }
}
