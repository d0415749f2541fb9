import { join } from "node:path";
import { writeOutput } from "../../node/files.ts";
import { createProgress } from "../../node/progress.ts";
import { folded } from "../../project/names.ts";
import { fillIn } from "../gradebook/fill.ts";
import type { Gradebook } from "../gradebook/gradebook.ts";
import { matchHandIns } from "../gradebook/match.ts";
import { folderNames } from "../hand-ins/folder-names.ts";
import type { HandIn } from "../hand-ins/hand-in.ts";
import { checkSandbox } from "../sandbox/sandbox.ts";
import type { Assignment } from "./assignment.ts";
import { classPage } from "./class-page.ts";
import type { ClassResults } from "./class-results.ts";
import { concernsOf, type Concern } from "./concerns.ts";
import { resultsFile, type Marked, type StudentMark } from "./mark.ts";
import { CLASS_FILES, FILES, markedFolders, publish, startDraft } from "./out-folder.ts";
import { markAll, type Run } from "./pool.ts";
import { reportPage, traceName } from "./report.ts";
import { openScratch } from "./scratch.ts";
import { spreadsheet } from "./spreadsheet.ts";

export interface Job {
  readonly assignment: Assignment;
  readonly handIns: readonly HandIn[];
  readonly gradebook: Gradebook | undefined;
  readonly out: string;
}

/** Marks a class and writes its results. If it is stopped first, `out` stays as it was. */
export async function grade(job: Job, signal: AbortSignal): Promise<ClassResults> {
  const { assignment, handIns, gradebook, out } = job;
  const matches = gradebook && matchHandIns(gradebook, handIns);
  await checkSandbox();
  const draft = startDraft(out);
  const scratch = openScratch(draft);
  try {
    const marks = await markInto(draft, job, { assignment, env: scratch.env, signal });
    const filled = matches && fillIn(gradebook, matches, marks);
    const folders = marks.map(({ folder }) => folder);
    const concerns = [marks.flatMap(concernsOf), filled?.concerns ?? [], leftOver(out, folders)];
    const results = {
      title: assignment.title,
      marks,
      concerns: concerns.flat(),
      gradebook: filled,
    };
    const rows = marks.map(({ handIn, mark }) => [handIn.name, mark] as const);
    writeOutput(join(draft, FILES.page), classPage(results));
    writeOutput(join(draft, FILES.grades), spreadsheet(rows));
    if (filled !== undefined) writeOutput(join(draft, FILES.gradebook), filled.text);
    publish(draft, out, folders);
    return results;
  } finally {
    await scratch.sweep();
  }
}

/** Writes each student's files as they are ready, so that no pictures pile up in memory. */
async function markInto(draft: string, job: Job, run: Run): Promise<readonly Marked[]> {
  const names = job.handIns.map(({ name }) => name);
  const folders = folderNames(names, CLASS_FILES);
  const marks: Marked[] = [];
  const progress = createProgress("Marking", names.length);
  try {
    await markAll(run, job.handIns, (handIn, index, mark) => {
      const folder = folders[index] as string;
      writeMark(join(draft, folder), mark, reportPage(job.assignment.title, handIn.name, mark));
      const items = mark.items.map((item) => ({ ...item, reproduction: undefined }));
      marks[index] = { handIn, folder, mark: { ...mark, items } };
      progress.advance();
    });
  } finally {
    progress.finish();
  }
  return marks;
}

function writeMark(folder: string, mark: StudentMark, report: string): void {
  writeOutput(join(folder, FILES.results), resultsFile(mark));
  writeOutput(join(folder, FILES.report), report);
  for (const [index, { reproduction }] of mark.items.entries()) {
    if (reproduction !== undefined) writeOutput(join(folder, traceName(index)), reproduction.trace);
  }
}

/** Results for hand-ins that are not in this run are kept, but must not pass for its own. */
function leftOver(out: string, folders: readonly string[]): readonly Concern[] {
  const current = new Set(folders.map(folded));
  return markedFolders(out)
    .filter((folder) => !current.has(folded(folder)))
    .map((about) => ({
      kind: "earlier",
      about,
      text: `This folder has no row in ${FILES.grades}.`,
    }));
}
