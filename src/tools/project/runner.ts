import type { Options, Running } from "../../host/running.ts";
import type { StartedBy } from "../debugger/model/test-code.ts";
import { BigBangError } from "../../messages/errors.ts";
import type { Image } from "../../render/index.ts";
import type { Program } from "../../world/program.ts";

/** Whoever runs a student's file: Node, the debugger's page, or a built page. */
export interface Runner {
  bigBang(program: Program<unknown>, options: Options, origin: StartedBy): Running<unknown>;
  loadBitmap(address: string | URL): Promise<Image>;
}

/** A student's file, once it has run. */
export interface ProgramModule {
  readonly default?: unknown;
}

let current: Runner;

export function currentRunner(): Runner {
  return current;
}

/** Runs a file. Its program is the one that it gives to `bigBang`, or else its default export. */
export async function runFile(runner: Runner, load: () => Promise<ProgramModule>): Promise<void> {
  const calls = { count: 0 };
  current = {
    ...runner,
    bigBang(...given) {
      calls.count += 1;
      return runner.bigBang(...given);
    },
  };
  const { default: program } = await load();
  if (calls.count > 0) return;
  if (program === undefined) {
    throw new BigBangError(
      "there is no program here. End the file with `export default program`, or call bigBang.",
    );
  }
  runner.bigBang(program as Program<unknown>, {}, "export");
}
