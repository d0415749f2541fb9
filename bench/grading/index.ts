// Marks a class of 300 Breakouts with the built command, as an instructor would.
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { printRows } from "../table.ts";
import { submissionFor } from "./class.ts";

const STUDENTS = 300;
const TARGET_SECONDS = 300;

export function run(): Promise<void> {
  const root = mkdtempSync(join(tmpdir(), "big-bang-bench-"));
  try {
    const students = Array.from({ length: STUDENTS }, (_, n) => {
      const student = { name: `student-${n + 1}`, ...submissionFor(n) };
      const folder = join(root, "class", student.name);
      cpSync(student.folder, folder, { recursive: true });
      if (student.program !== undefined) writeFileSync(join(folder, "program.ts"), student.program);
      return student;
    });
    const seconds = timeGrading(join(root, "class"), join(root, "marks"));
    for (const kind of new Set(students.map((student) => student.kind))) {
      const scores = students
        .filter((student) => student.kind === kind)
        .map(({ name }) => scoreIn(join(root, "marks", name, "results.json")));
      console.log(
        `${scores.length} ${kind}: from ${Math.min(...scores)} to ${Math.max(...scores)} points`,
      );
    }
    const work = `Marking ${STUDENTS} Breakouts on ${availableParallelism()} cores`;
    printRows([{ work, figure: seconds, unit: "s", atMost: TARGET_SECONDS }]);
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
  return Promise.resolve();
}

function timeGrading(submissions: string, out: string): number {
  const command = ["dist/tools/cli/main.js", "grade", "course/breakout", submissions, "--out", out];
  const start = performance.now();
  const { status } = spawnSync(process.execPath, command, {
    stdio: ["ignore", "ignore", "inherit"],
  });
  if (status !== 0) throw new Error("big-bang grade failed");
  return (performance.now() - start) / 1000;
}

function scoreIn(file: string): number {
  return (JSON.parse(readFileSync(file, "utf8")) as { score: number }).score;
}
