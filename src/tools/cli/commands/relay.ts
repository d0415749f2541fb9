import { Command, InvalidArgumentError } from "commander";
import type { RunningRelay } from "../../relay/server.ts";
import { readPort } from "../port.ts";

const DEFAULT_PORT = 8080;

interface Flags {
  readonly port: number;
  readonly host: string;
  readonly page?: string;
}

export function relayCommand(): Command {
  return new Command("relay")
    .description("let several players share a game, each on their own computer")
    .option("--port <number>", "the port", readPort, DEFAULT_PORT)
    .option("--host <address>", "where to listen: 0.0.0.0 lets others in", readHost, "127.0.0.1")
    .option("--page <file>", "a game from big-bang build, to serve at the same address")
    .action(async ({ port, host, page: path }: Flags) => {
      const { readPage } = await import("../../relay/page.ts");
      const { startRelay } = await import("../../relay/server.ts");
      const page = path === undefined ? undefined : readPage(path);
      process.stdout.write(greeting(await startRelay({ host, port, page }), path));
      await new Promise(() => undefined); // until Ctrl+C
    });
}

/** Node takes an empty host, as from an unset variable, to mean every address. */
function readHost(text: string): string {
  if (/^[\w.:%-]+$/.test(text)) return text;
  throw new InvalidArgumentError("A host is an address of this computer, such as 0.0.0.0.");
}

function greeting({ urls, isLoopback }: RunningRelay, path: string | undefined): string {
  const lines = [
    path === undefined ? "Give playTogether this address as its relay:" : `To play ${path}, open:`,
    ...urls.map((url) => `  ${path === undefined ? url.replace("http", "ws") : url}`),
    ...(isLoopback
      ? ["Only this computer can reach it. To let others in, add --host 0.0.0.0."]
      : []),
    "Ctrl+C stops the relay, and its games.",
  ];
  return lines.join("\n") + "\n";
}
