import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { Command } from "commander";
import { BigBangError } from "../../../messages/errors.ts";
import { didYouMean, nearestName } from "../../../messages/nearest-name.ts";
import { readTextFile, withFile } from "../../node/files.ts";
import { loadCompiler } from "../../node/peers.ts";

/** Far more than any program that somebody has typed. */
const MOST_BYTES = 5_000_000;

const TYPESCRIPT = /\.([cm]?ts|tsx)$/;

export function templateCommand(): Command {
  return new Command("template")
    .description("print the design recipe's template for a data definition")
    .argument("<file>", "a TypeScript file")
    .argument("<type>", "the name of a type that the file defines or imports")
    .action(async (file: string, type: string) => {
      expectSource(file);
      const { templateFromDisk } = await import("../../template/from-disk.ts");
      process.stdout.write(templateFromDisk(loadCompiler(), file, type));
    });
}

function expectSource(file: string): void {
  const nearest = existsSync(file) ? undefined : nearestSource(file);
  if (nearest !== undefined) {
    throw new BigBangError(`${file}: there is no such file${didYouMean(nearest)}`);
  }
  readTextFile(file, MOST_BYTES); // for its refusals: the compiler only says that nothing is there
  if (!TYPESCRIPT.test(file)) throw new BigBangError(`${file}: it is not a TypeScript (.ts) file`);
}

function nearestSource(file: string): string | undefined {
  const folder = dirname(file);
  if (!existsSync(folder) || !statSync(folder).isDirectory()) return undefined;
  const names = withFile(folder, () => readdirSync(folder)).filter((name) => TYPESCRIPT.test(name));
  const nearest = nearestName(basename(file), names);
  return nearest && join(folder, nearest);
}
