// What a student's files get as "big-bang-ts/debugger". The tool decides whether there is a panel.
import { expectStartOptions, type Options, type Running } from "../../host/running.ts";
import type { AnyProgram } from "../../world/players/program.ts";
import type { Debugger } from "../debugger/index.ts";
import { currentRunner } from "./runner.ts";

export function debug(program: AnyProgram<unknown>, options: Options = {}): Debugger {
  expectStartOptions("debug", options);
  let game = currentRunner.start(program, options, "debug");
  return {
    load(next: unknown) {
      const { pause = game.stop } = game as Partial<Running<unknown>>; // panes cannot be paused
      pause();
      game = currentRunner.start(next as AnyProgram<unknown>, options, "debug");
    },
    open: (trace) => currentRunner.open?.(trace),
    stop: () => game.stop(),
  };
}
