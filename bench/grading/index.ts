// Marks a class of 300 Breakouts with the built command, as an instructor would.
import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { printRows } from "../table.ts";
import { submissionFor } from "./class.ts";

const STUDENTS = 300;
const TARGET_SECONDS = 300;
const TARGET_MEGABYTES = 700;

export async function run(): Promise<void> {
  const root = mkdtempSync(join(tmpdir(), "big-bang-bench-"));
  try {
    const students = Array.from({ length: STUDENTS }, (_, n) => {
      const student = { name: `student-${n + 1}`, ...submissionFor(n) };
      const folder = join(root, "class", student.name);
      cpSync(student.folder, folder, { recursive: true });
      if (student.program !== undefined) writeFileSync(join(folder, "program.ts"), student.program);
      return student;
    });
    const { seconds, own, child } = await measureGrading(join(root, "class"), join(root, "marks"));
    for (const kind of new Set(students.map((student) => student.kind))) {
      const scores = students
        .filter((student) => student.kind === kind)
        .map(({ name }) => scoreIn(join(root, "marks", name, "results.json")));
      console.log(
        `${scores.length} ${kind}: from ${Math.min(...scores)} to ${Math.max(...scores)} points`,
      );
    }
    const work = `Marking ${STUDENTS} Breakouts on ${availableParallelism()} cores`;
    const rows = [{ work, figure: seconds, unit: "s", atMost: TARGET_SECONDS }];
    const memory = { work: "The largest submission's memory", figure: child, unit: "MB" };
    printRows(child === 0 ? rows : [...rows, { ...memory, atMost: TARGET_MEGABYTES }]);
    if (own > 0) console.log(`The grader's own threads held ${Math.round(own)} MB in all.`);
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}

/** How long the command takes, and the most memory that it or one of its children was seen to hold. */
async function measureGrading(
  submissions: string,
  out: string,
): Promise<{ seconds: number; own: number; child: number }> {
  const command = ["dist/tools/cli/main.js", "grade", "course/breakout", submissions, "--out", out];
  const start = performance.now();
  const grader = spawn(process.execPath, command, { stdio: ["ignore", "ignore", "inherit"] });
  let [own, child] = [0, 0];
  const timer = setInterval(() => {
    own = Math.max(own, peakOf(String(grader.pid)));
    child = Math.max(child, ...childrenOf(String(grader.pid)).map(peakOf));
  }, 250);
  await once(grader, "close").finally(() => clearInterval(timer));
  if (grader.exitCode !== 0) throw new Error("big-bang grade failed");
  return { seconds: (performance.now() - start) / 1000, own, child };
}

/** In megabytes. */
function peakOf(pid: string): number {
  return (1024 * Number(/^VmHWM:\s*(\d+)/m.exec(fromProc(`${pid}/status`))?.[1] ?? 0)) / 1e6;
}

function childrenOf(pid: string): readonly string[] {
  const threads = existsSync(`/proc/${pid}/task`) ? readdirSync(`/proc/${pid}/task`) : [];
  return threads.flatMap((id) => fromProc(`${pid}/task/${id}/children`).match(/\d+/g) ?? []);
}

/** Nothing if the process has just ended, or this is not Linux. */
function fromProc(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, "utf8");
  } catch {
    return "";
  }
}

function scoreIn(file: string): number {
  return (JSON.parse(readFileSync(file, "utf8")) as { score: number }).score;
}
