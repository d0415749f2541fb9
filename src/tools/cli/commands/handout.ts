import { Command } from "commander";
import { findCompiler } from "../../node/peers.ts";

interface Options {
  readonly out: string;
  readonly playground?: string;
}

export function handoutCommand(): Command {
  return new Command("handout")
    .description("write what students get of an assignment, without its hidden folder")
    .argument("<assignment>", "the assignment's folder")
    .requiredOption("--out <dir>", "a folder that is empty, or does not exist yet")
    .option("--playground <url>", "the address of your playground, for the starter's link")
    .action(async (folder: string, { out, playground }: Options) => {
      findCompiler();
      const { writeHandout } = await import("../handout/handout.ts");
      process.stdout.write(`${writeHandout(folder, out, playground).join("\n")}\n`);
    });
}
