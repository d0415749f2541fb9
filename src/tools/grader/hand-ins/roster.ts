// Divides the submissions into hand-ins. Every file and folder goes into one, or is known litter.
import { basename, resolve } from "node:path";
import { BigBangError } from "../../../messages/errors.ts";
import { folded } from "../../project/names.ts";
import { PROGRAM, unzip, ZIP } from "../../project/zip.ts";
import { entryOnDisk, folderInZip, type Entry } from "./entries.ts";
import { readExportName } from "./export-names.ts";
import { groupBy } from "./group-by.ts";
import {
  exportedHandIn,
  OTHER_ARCHIVE,
  plainHandIn,
  type Exported,
  type HandIn,
} from "./hand-in.ts";

/** Left by Windows, by npm and by Gradescope's export. */
const LITTER = /^(thumbs\.db|desktop\.ini|package(-lock)?\.json|submission_metadata\.yml)$/i;
const PROGRAM_NAME = /^program( ?\(\d+\))?\.ts$/i;
const SOURCE = /(\.test)?\.ts$/i;
const ENDING = /(\.test\.ts|\.tar\.\w+|\.[a-z\d]{1,5})$/i;

/** The hand-ins in a folder or a zip, leaving out the paths in `ours`. */
export function readRoster(submissions: string, ours: readonly string[] = []): readonly HandIn[] {
  const path = resolve(submissions);
  const given = entryOnDisk(path);
  if (!given.isFolder && !ZIP.test(path)) {
    throw new BigBangError(`${submissions}: is not a folder of submissions, or a zip file`);
  }
  const skipped = new Set(ours.map((each) => resolve(each)));
  const root = given.isFolder ? given : folderInZip(submissions, given.name.replace(ZIP, ""));
  const handIns = handInsIn(root, (entry) => !skipped.has(entry.path ?? ""));
  if (handIns.length > 0) return handIns;
  throw new BigBangError(`${submissions}: has no ${PROGRAM}, and nothing that a student handed in`);
}

function handInsIn(folder: Entry, isTheirs: (entry: Entry) => boolean): readonly HandIn[] {
  const all = folder.children().filter(isTheirs);
  const entries = all.filter(({ name }) => !LITTER.test(name));
  const [only] = entries;
  if (only?.isFolder && entries.length === 1 && isWrapper(only)) return handInsIn(only, isTheirs);
  const exported = exportedAmong(entries);
  if (isOneProject(all, exported)) return [plainHandIn(folder.name, [folder])];
  const taken = new Set(exported.flat().map(({ entry }) => entry));
  return [
    ...exported.map(exportedHandIn),
    ...plainHandIns(entries.filter((entry) => !taken.has(entry))),
  ];
}

/** Is this a whole class, which zipping or unzipping has put inside one more folder? */
function isWrapper(folder: Entry): boolean {
  if (readExportName(folder.name) !== undefined) return false;
  const entries = folder.children();
  if (entries.some(isProgram)) return false;
  if (exportedAmong(entries).filter(hasWork).length > 1) return true;
  return folder.path === undefined && entries.filter(holdsWork).length > 1;
}

/** The entries that Canvas or Moodle named, by owner. */
function exportedAmong(entries: readonly Entry[]): readonly (readonly Exported[])[] {
  const named = entries.flatMap((entry) => {
    const name = readExportName(entry.name);
    return name === undefined ? [] : [{ ...name, entry }];
  });
  const owners = groupBy(named, ({ label }) => label);
  // hw_1_101_ann.zip and hw_1_102_bob.zip only look like one Canvas user's.
  const projects = named.filter(({ entry }) => entry.isFolder || ZIP.test(entry.name));
  const isCanvas = named[0]?.owner.system === "Canvas";
  return isCanvas && owners.length === 1 && projects.length > 1 ? [] : owners;
}

/** A folder with a program of its own is one student's, unless it is a stray among others' work. */
function isOneProject(
  entries: readonly Entry[],
  exported: readonly (readonly Exported[])[],
): boolean {
  // A project may call its program worm.ts, and may hold the zips that were made of it.
  const isProject = entries.some(({ name }) => name === "package.json");
  const sources = entries.filter(({ name }) => SOURCE.test(name) && !name.includes(".config."));
  const hasSettings = entries.some(({ name }) => name === "tsconfig.json");
  const hasProgram = entries.some(isProgram) || (isProject && hasSettings && sources.length > 0);
  if (!hasProgram || exported.filter(hasWork).length > 1) return false;
  const others = entries.filter((entry) =>
    isProject ? entry.isFolder && entry.children().some(isProgram) : holdsWork(entry),
  );
  return others.length < 2;
}

function isProgram({ name }: { readonly name: string }): boolean {
  return PROGRAM_NAME.test(name);
}

function hasWork(parts: readonly Exported[]): boolean {
  return parts.some(({ entry }) => SOURCE.test(entry.name) || holdsWork(entry));
}

/** Is there a program in this folder or archive? One that cannot be opened is taken to have one. */
function holdsWork(entry: Entry): boolean {
  if (!entry.isFolder && !ZIP.test(entry.name)) return OTHER_ARCHIVE.test(entry.name);
  try {
    const files = [...entry.files()];
    // A project has folders of code, but no zips of it.
    const hasCode = ([path, read]: (typeof files)[number]): boolean =>
      ZIP.test(path) && [...unzip(path, read()).keys()].some((each) => SOURCE.test(each));
    return files.some(([path]) => isProgram({ name: basename(path) })) || files.some(hasCode);
  } catch {
    return true;
  }
}

/** Each folder or file is a hand-in, but ann.test.ts goes with ann.ts. */
function plainHandIns(entries: readonly Entry[]): readonly HandIn[] {
  const stemOf = ({ name, isFolder }: Entry): string =>
    isFolder ? name : name.replace(ENDING, "");
  const groups = groupBy(entries, ({ name, isFolder }) =>
    isFolder ? `${name}/` : name.replace(SOURCE, ".ts"),
  ) as readonly (readonly [Entry, ...Entry[]])[];
  return groupBy(groups, ([first]) => folded(stemOf(first))).flatMap((namesakes) =>
    namesakes.map((group) => {
      if (namesakes.length === 1) return plainHandIn(stemOf(group[0]), group);
      const others = namesakes.filter((other) => other !== group).map(([{ name }]) => name);
      const doubt = `This may be the same student as ${others.join(" and ")}. Each has its own row.`;
      return plainHandIn(group[0].name, group, [doubt]);
    }),
  );
}
