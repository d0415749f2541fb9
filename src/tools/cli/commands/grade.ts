import { resolve } from "node:path";
import { Command } from "commander";
import { BigBangError } from "../../../messages/errors.ts";
import { findCompiler } from "../../node/peers.ts";

interface Options {
  readonly out: string;
  readonly gradebook?: string;
  readonly column?: string;
  readonly visible?: true;
}

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

export function gradeCommand(): Command {
  return new Command("grade")
    .description("mark a class's submissions, or your own, by an assignment's rubric")
    .argument("<assignment>", "the assignment's folder")
    .argument(
      "<submissions>",
      "Canvas's or Moodle's zip, a folder with a folder or zip for each student, or one with program.ts",
    )
    .requiredOption("--out <dir>", "where to write the reports, class.html and grades.csv")
    .option("--gradebook <file>", "Canvas's or Moodle's sheet, to fill in as <dir>/gradebook.csv")
    .option("--column <name>", "the assignment's column in that sheet")
    .option("--visible", "mark only the items that students may see")
    .action(gradeClass);
}

async function gradeClass(folder: string, submissions: string, options: Options): Promise<void> {
  const { out, gradebook: sheet, column, visible } = options;
  findCompiler(); // the marking threads load it, so here it is only looked for
  const { readAssignment } = await import("../../grader/grading/assignment.ts");
  const { readRoster } = await import("../../grader/hand-ins/roster.ts");
  const { readGradebook } = await import("../../grader/gradebook/read.ts");
  const { CLASS_FILES } = await import("../../grader/grading/out-folder.ts");
  const { grade } = await import("../../grader/grading/grade.ts");
  const { rubricErrors, summary } = await import("../../grader/grading/summary.ts");
  const whole = readAssignment(folder);
  const assignment = visible ? { ...whole, hasHidden: false } : whole;
  if (resolve(submissions) === resolve(out)) {
    throw new BigBangError(`--out: must not be ${submissions} itself`);
  }
  if (sheet === undefined && column !== undefined) {
    throw new BigBangError("--column: names a column of the --gradebook, and none is given");
  }
  if (sheet !== undefined && CLASS_FILES.some((file) => resolve(out, file) === resolve(sheet))) {
    throw new BigBangError(`--gradebook: ${sheet} would be overwritten. Rename or move it`);
  }
  const handIns = readRoster(submissions, [out, sheet ?? out]);
  const gradebook = sheet === undefined ? undefined : readGradebook(sheet, whole.title, column);
  const results = await untilStopped(
    (signal) => grade({ assignment, handIns, gradebook, out }, signal),
    `Stopped. Nothing in ${out} has changed.`,
  );
  process.stdout.write(`${summary(results, out)}\n`);
  const [error] = rubricErrors(results.marks);
  if (error !== undefined) throw new BigBangError(`${folder}: the rubric's item ${error}`);
}

/** On Ctrl-C or the like, lets a job clear up, and then dies of the signal as a shell expects. */
async function untilStopped<T>(
  job: (signal: AbortSignal) => Promise<T>,
  lastWords: string,
): Promise<T> {
  const controller = new AbortController();
  const stop = (name: NodeJS.Signals): void => controller.abort(name);
  for (const name of STOP_SIGNALS) process.on(name, stop);
  const outcome = job(controller.signal);
  const [{ status }] = await Promise.allSettled([outcome]);
  for (const name of STOP_SIGNALS) process.off(name, stop);
  if (controller.signal.aborted && status === "rejected") {
    process.stderr.write(`big-bang: ${lastWords}\n`);
    process.kill(process.pid, controller.signal.reason as NodeJS.Signals);
  }
  return outcome;
}
