import { Command } from "commander";

export function newCommand(): Command {
  return new Command("new")
    .description("make a project with a small game and its tests")
    .argument("<dir>", "a folder that is empty, or does not exist yet")
    .action(async (folder: string) => {
      const { createProject } = await import("../project/create.ts");
      createProject(folder);
      const quoted = /^[\w./-]+$/.test(folder) ? folder : `"${folder}"`;
      const steps = [`cd ${quoted}`, "npm install", "npm test", "npm start"];
      process.stdout.write(`Made a project in ${folder}. Next:\n\n  ${steps.join("\n  ")}\n`);
    });
}
