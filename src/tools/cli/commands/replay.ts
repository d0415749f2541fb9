import { Command } from "commander";
import type { ReplayOptions } from "../film/replay-file.ts";
import { expectOutputName } from "../../node/files.ts";
import { DEFAULT_PROGRAM } from "../program/find.ts";

export function replayCommand(): Command {
  return new Command("replay")
    .description("play a saved trace again, and print its last world")
    .argument("<trace>", "a file from the debugger's Save trace, or from a failed test")
    .option("--program <file>", "the program's file", DEFAULT_PROGRAM)
    .option("--png <file>", "also write a picture of the last scene")
    .option("--gif <file>", "also write a film of the whole play")
    .action(async (trace: string, options: ReplayOptions) => {
      if (options.png !== undefined) expectOutputName("--png", options.png, ".png");
      if (options.gif !== undefined) expectOutputName("--gif", options.gif, ".gif");
      const { replayFile } = await import("../film/replay-file.ts");
      await replayFile(trace, options);
    });
}
