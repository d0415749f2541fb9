// How every tool finds the program in a student's file. docs/programs.md has the rules.
import { BigBangError } from "../../messages/errors.ts";
import type { TogetherOptions } from "../../together/options.ts";
import type { SharedRunning } from "../../together/shared-play.ts";
import type { AnyProgram } from "../../world/players/program.ts";
import type { AnyTrace } from "../../world/trace/trace.ts";
import type { StartedBy } from "../debugger/model/test-code.ts";

/** What is to be had of any game. One for a single player is a whole `Running`. */
export type Game = SharedRunning<unknown>;

/** Whoever runs a student's file: the debugger, a finished game's page, or a tool with no page. */
export interface Runner {
  readonly start: (program: AnyProgram<unknown>, options: TogetherOptions, by: StartedBy) => Game;
  /** Finds the file of a sprite or a sound, for a reader to read. */
  readonly loadFile: <T>(reader: Reader<T>, address: string | URL) => Promise<T>;
  /** Shows another play, where there is a debugger to show it in. */
  readonly open?: (trace: AnyTrace) => void;
}

/** One of the library's own loaders. The stand-ins pass it in, so a game carries only those it uses. */
export interface Reader<T> {
  readonly name: "loadBitmap" | "loadSound";
  readonly read: (address: string | URL) => Promise<T>;
}

/** The `loadFile` of a tool that leaves each address as it is. */
export const loadAsGiven: Runner["loadFile"] = (reader, address) => reader.read(address);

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
  else runner.start(program as AnyProgram<unknown>, {}, "export");
}

export function refuseNoProgram(): never {
  throw new BigBangError(
    "there is no program here. End the file with `export default program`, or call bigBang.",
  );
}
