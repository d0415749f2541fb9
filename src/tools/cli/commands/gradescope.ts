import { Command } from "commander";
import { expectOutputName, writeOutput } from "../../node/files.ts";
import { findCompiler } from "../../node/peers.ts";

export function gradescopeCommand(): Command {
  return new Command("gradescope")
    .description("write an assignment's autograder, to upload to Gradescope")
    .argument("<assignment>", "the assignment's folder")
    .requiredOption("--out <file>", "the zip file to write")
    .action(async (folder: string, { out }: { readonly out: string }) => {
      expectOutputName("--out", out, ".zip");
      findCompiler(); // the marking threads load it, so here it is only looked for
      const { readAssignment } = await import("../../grader/grading/assignment.ts");
      const { autograderZip } = await import("../../grader/gradescope/autograder.ts");
      writeOutput(out, await autograderZip(readAssignment(folder)));
      process.stdout.write(`Wrote ${out}. It holds the hidden items, so keep it from students.\n`);
    });
}
