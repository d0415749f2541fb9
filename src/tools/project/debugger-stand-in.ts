// What a student's files get as "big-bang-ts/debugger". The tool decides whether there is a panel.
import { expectStartOptions, type Options } from "../../host/running.ts";
import type { Program } from "../../world/program.ts";
import type { Debugger } from "../debugger/index.ts";
import { currentRunner } from "./runner.ts";

export function debug(program: Program<unknown>, options: Options = {}): Debugger {
  expectStartOptions("debug", options);
  let game = currentRunner.start(program, options, "bigBang");
  return {
    load(next) {
      game.pause();
      game = currentRunner.start(next as Program<unknown>, options, "bigBang");
    },
    open: (trace) => currentRunner.open?.(trace),
    stop: () => game.stop(),
  };
}
