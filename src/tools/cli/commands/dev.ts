import { Command } from "commander";
import { DEFAULT_PROGRAM, findProgram } from "../program/find.ts";
import { importTool } from "../../node/peers.ts";
import { readPort } from "../port.ts";

export function devCommand(): Command {
  return new Command("dev")
    .description("play a program in the debugger, and replay it at each edit")
    .argument("[program]", "the program's file", DEFAULT_PROGRAM)
    .option("--port <number>", "the port (default: the first free one from 5173)", readPort)
    .action(async (path: string, { port }: { readonly port?: number }) => {
      const program = findProgram(path);
      const { serve } = await importTool("vite", () => import("../dev/server.ts"));
      const { url } = await serve(program, port);
      process.stdout.write(`Open ${url} to play ${program.name}. Ctrl+C stops the server.\n`);
      await new Promise(() => undefined); // until then
    });
}
