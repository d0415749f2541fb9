import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { writeOutput } from "../../node/files.ts";
import { createProgress } from "../../node/progress.ts";
import { checkSandbox } from "../sandbox/sandbox.ts";
import type { Assignment } from "./assignment.ts";
import { resultsFile, type StudentMark } from "./mark.ts";
import { markAll } from "./pool.ts";
import { reportPage, traceName } from "./report.ts";
import type { Student } from "./roster.ts";
import { spreadsheet } from "./spreadsheet.ts";

export type ClassMarks = readonly (readonly [name: string, mark: StudentMark])[];

/** Marks a class, and writes each student's files as they are ready and grades.csv at the end. */
export async function grade(
  assignment: Assignment,
  students: readonly Student[],
  out: string,
): Promise<ClassMarks> {
  await checkSandbox();
  const marks = new Map<Student, StudentMark>();
  const progress = createProgress("Marking", students.length);
  try {
    await markAll(assignment, students, (student, mark) => {
      writeMark(join(out, student.name), mark, reportPage(assignment.title, student.name, mark));
      marks.set(student, {
        ...mark,
        items: mark.items.map((item) => ({ ...item, reproduction: undefined })),
      });
      progress.advance();
    });
  } finally {
    progress.finish();
  }
  const inOrder = students.map(
    (student) => [student.name, marks.get(student) as StudentMark] as const,
  );
  writeOutput(join(out, "grades.csv"), spreadsheet(inOrder));
  return inOrder;
}

function writeMark(folder: string, mark: StudentMark, report: string): void {
  writeOutput(join(folder, "results.json"), resultsFile(mark));
  writeOutput(join(folder, "report.html"), report);
  const stale = readdirSync(folder).filter((name) => /^item-\d+\.trace\.json$/.test(name));
  for (const name of stale) rmSync(join(folder, name));
  for (const [index, { reproduction }] of mark.items.entries()) {
    if (reproduction !== undefined) writeOutput(join(folder, traceName(index)), reproduction.trace);
  }
}
