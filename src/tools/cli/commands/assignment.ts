import { join } from "node:path";
import { Command } from "commander";
import { quoted } from "./new.ts";

export function assignmentCommand(): Command {
  return new Command("assignment")
    .description("make a small assignment, with its solution, to change")
    .argument("<dir>", "a folder that is empty, or does not exist yet")
    .action(async (folder: string) => {
      const { createAssignment } = await import("../project/create.ts");
      createAssignment(folder);
      const solution = join(folder, "hidden", "solution");
      const steps = [
        `npx big-bang grade ${quoted(folder)} ${quoted(solution)} --out marks`,
        `npx big-bang handout ${quoted(folder)} --out handout`,
      ];
      process.stdout.write(
        `Made an assignment in ${folder}. Change it, mark its solution, and hand it out:\n\n  ${steps.join("\n  ")}\n`,
      );
    });
}
