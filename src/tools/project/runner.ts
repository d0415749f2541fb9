// How every tool finds the program in a student's file. docs/programs.md has the rules.
import type { Options, Running } from "../../host/running.ts";
import { BigBangError } from "../../messages/errors.ts";
import type { Image } from "../../render/index.ts";
import type { Program } from "../../world/program.ts";
import type { Trace } from "../../world/trace/trace.ts";
import type { StartedBy } from "../debugger/model/test-code.ts";

/** Whoever runs a student's file: the debugger, a finished game's page, or a tool with no page. */
export interface Runner {
  readonly start: (program: Program<unknown>, options: Options, by: StartedBy) => Running<unknown>;
  readonly loadBitmap: (address: string | URL) => Promise<Image>;
  /** Shows another play, where there is a debugger to show it in. */
  readonly open?: (trace: Trace) => void;
}

/** The exports of a file or a package, by name. */
export type Exports = Readonly<Record<string, unknown>>;

/** Where the stand-ins for the library find whoever is running the file. */
export let currentRunner: Runner;

/** Runs a file. Its program is the one that it starts, or else its default export. */
export async function runFile(
  runner: Runner,
  load: () => Promise<Exports>,
  ifNone: () => void = refuseNoProgram,
): Promise<void> {
  let hasStarted = false as boolean;
  currentRunner = {
    ...runner,
    start(...given) {
      hasStarted = true;
      return runner.start(...given);
    },
  };
  const { default: program } = await load();
  if (hasStarted) return;
  if (program === undefined) ifNone();
  else runner.start(program as Program<unknown>, {}, "export");
}

export function refuseNoProgram(): never {
  throw new BigBangError(
    "there is no program here. End the file with `export default program`, or call bigBang.",
  );
}
