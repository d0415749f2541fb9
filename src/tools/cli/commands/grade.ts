import { Command } from "commander";
import { BigBangError } from "../../../messages/errors.ts";
import { findCompiler } from "../../node/peers.ts";

interface Options {
  readonly out: string;
  readonly visible?: true;
}

export function gradeCommand(): Command {
  return new Command("grade")
    .description("mark a class's submissions, or your own, by an assignment's rubric")
    .argument("<assignment>", "the assignment's folder")
    .argument("<submissions>", "a folder with a folder or zip for each student, or with program.ts")
    .requiredOption("--out <dir>", "where to write the results, the reports and grades.csv")
    .option("--visible", "mark only the items that students may see")
    .action(async (folder: string, submissions: string, { out, visible }: Options) => {
      findCompiler(); // the marking threads load it, so here it is only looked for
      const { readAssignment } = await import("../../grader/grading/assignment.ts");
      const { readRoster } = await import("../../grader/grading/roster.ts");
      const { grade } = await import("../../grader/grading/grade.ts");
      const { rubricErrors, summary } = await import("../../grader/grading/summary.ts");
      const whole = readAssignment(folder);
      const assignment = visible ? { ...whole, hasHidden: false } : whole;
      const marks = await grade(assignment, readRoster(submissions, out), out);
      process.stdout.write(`${summary(marks, out)}\n`);
      const [error] = rubricErrors(marks);
      if (error !== undefined) throw new BigBangError(`${folder}: the rubric's item ${error}`);
    });
}
