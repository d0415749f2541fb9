import { Command } from "commander";

export function newCommand(): Command {
  return new Command("new")
    .description("make a project with a small game and its tests")
    .argument("<dir>", "a folder that is empty, or does not exist yet")
    .action(async (folder: string) => {
      const { createProject } = await import("../project/create.ts");
      createProject(folder);
      const steps = [`cd ${quoted(folder)}`, "npm install", "npm test", "npm start"];
      process.stdout.write(`Made a project in ${folder}. Next:\n\n  ${steps.join("\n  ")}\n`);
    });
}

/** A path as it is typed in a command. */
export function quoted(path: string): string {
  return /^[\w./-]+$/.test(path) ? path : `"${path}"`;
}
