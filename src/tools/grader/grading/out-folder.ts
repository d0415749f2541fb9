// Results are drafted out of sight and then moved in, so those in view are always of one run.
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { renameSync, rmdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { withFile } from "../../node/files.ts";

export const FILES = {
  page: "class.html",
  grades: "grades.csv",
  gradebook: "gradebook.csv",
  results: "results.json",
  report: "report.html",
} as const;

/** In the order in which they are moved in. */
export const CLASS_FILES = [FILES.page, FILES.grades, FILES.gradebook] as const;

/** A page with this in it shows that the gradebook.csv beside it is ours, and not the user's. */
export const GRADEBOOK_LINK = `<a href="${FILES.gradebook}">${FILES.gradebook}</a>`;

const STUDENT_FILE = /^(results\.json|report\.html|item-\d+\.trace\.json)$/;

/** Makes a hidden folder for a run's results, on the same disk as `out`. */
export function startDraft(out: string): string {
  return withFile(out, () => {
    mkdirSync(out, { recursive: true });
    return mkdtempSync(join(out, ".marking-"));
  });
}

/** The folders in `out` that hold a student's results. */
export function markedFolders(out: string): readonly string[] {
  const has = (folder: string, file: string): boolean => existsSync(join(out, folder, file));
  return readdirSync(out).filter((each) => has(each, FILES.results) && has(each, FILES.report));
}

/** All that is replaced goes before anything new comes. The class's files go first and come last. */
export function publish(draft: string, out: string, folders: readonly string[]): void {
  const page = join(out, FILES.page);
  const isOurs = existsSync(page) && readFileSync(page, "utf8").includes(GRADEBOOK_LINK);
  const drafted = CLASS_FILES.filter((file) => existsSync(join(draft, file)));
  for (const file of (isOurs ? CLASS_FILES : drafted).toReversed()) remove(join(out, file));
  for (const folder of folders) clear(join(out, folder));
  for (const name of [...folders, ...drafted]) move(join(draft, name), join(out, name));
}

/** Whatever else a person keeps in a student's folder stays. */
function clear(folder: string): void {
  if (!existsSync(folder)) return;
  const names = withFile(folder, () => readdirSync(folder));
  for (const name of names) if (STUDENT_FILE.test(name)) remove(join(folder, name));
  if (names.every((name) => STUDENT_FILE.test(name))) withFile(folder, () => rmdirSync(folder));
}

function move(from: string, to: string): void {
  if (!existsSync(to)) withFile(to, () => renameSync(from, to));
  else for (const name of readdirSync(from)) move(join(from, name), join(to, name));
}

function remove(file: string): void {
  withFile(file, () => rmSync(file, { force: true }));
}
