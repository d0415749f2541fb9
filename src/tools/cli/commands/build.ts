import { Command } from "commander";
import { expectOutputName, writeOutput } from "../../node/files.ts";
import { DEFAULT_PROGRAM, findProgram } from "../program/find.ts";
import { importTool } from "../../node/peers.ts";

export function buildCommand(): Command {
  return new Command("build")
    .description("write a game as one HTML file that plays offline")
    .argument("[program]", "the program's file", DEFAULT_PROGRAM)
    .requiredOption("--out <file>", "the HTML file to write")
    .action(async (path: string, { out }: { readonly out: string }) => {
      expectOutputName("--out", out, ".html", ".htm");
      const program = findProgram(path);
      const { buildPage } = await importTool("vite", () => import("../program/build-page.ts"));
      const page = await buildPage(program);
      writeOutput(out, page);
      process.stdout.write(`Wrote ${out} (${Math.ceil(Buffer.byteLength(page) / 1000)} kB).\n`);
    });
}
