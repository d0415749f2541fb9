import { stripVTControlCharacters } from "node:util";
import { Command, CommanderError } from "commander";
import { showThrown } from "../../messages/show-value.ts";
import { COMMANDS } from "./commands/index.ts";
import { libraryManifest } from "../node/library.ts";

/** Does what a command line asks, and gives the exit status. A mistake is one line on stderr. */
export async function runCommand(words: readonly string[]): Promise<number> {
  const root = new Command("big-bang")
    .description("Make, play, replay and mark world programs.")
    .version(libraryManifest().version, "-v, --version", "print the version")
    .configureOutput({ outputError: (text) => complain(text.replace(/^error: /, "")) })
    .exitOverride();
  for (const make of COMMANDS) root.addCommand(make().copyInheritedSettings(root));
  try {
    await root.parseAsync(words, { from: "user" });
    return 0;
  } catch (thrown) {
    if (thrown instanceof CommanderError) return thrown.exitCode; // it has had its say
    complain(showThrown(thrown));
    return 1;
  }
}

function complain(message: string): void {
  const line = stripVTControlCharacters(message)
    .split(/\p{Cc}+/u)
    .map((part) => part.trim());
  process.stderr.write(`big-bang: ${line.filter(Boolean).join(" ")}\n`);
}
