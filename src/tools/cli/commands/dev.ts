import { Command, InvalidArgumentError } from "commander";
import { DEFAULT_PROGRAM, findProgram } from "../program/find.ts";
import { importTool } from "../../node/peers.ts";

const HIGHEST_PORT = 65_535;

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

function readPort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= HIGHEST_PORT) return Number(text);
  throw new InvalidArgumentError(`A port is a whole number up to ${HIGHEST_PORT}.`);
}
