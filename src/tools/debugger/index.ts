import { parentIn } from "../../host/browser/options.ts";
import type { Options } from "../../host/running.ts";
import type { AnyProgram, SharedProgram } from "../../world/players/program.ts";
import type { Program } from "../../world/program.ts";
import type { AnyTrace } from "../../world/trace/trace.ts";
import { attach } from "./attach.ts";

/** A game that is being played in the debugger. */
export interface Debugger {
  /** Runs the events so far through new code, and stays at the same step. */
  readonly load: (<W>(program: SharedProgram<W>) => void) & (<W>(program: Program<W>) => void);
  /** Shows another play, paused at its last step or at the one that fails. */
  readonly open: (trace: AnyTrace) => void;
  /** Ends the game, and takes it and the debugger off the page. */
  readonly stop: () => void;
}

/**
 * Starts a program as `bigBang` or `playTogether` does, beside a panel that can pause, rewind and inspect it.
 *
 * @example
 * ```ts
 * import { debug } from "big-bang-ts/debugger";
 *
 * const toDraw = (r: number) => overlay(circle(r, "solid", "red"), emptyScene(200, 200));
 * debug({ initial: 0, onTick: (r) => r + 1, toDraw });
 * ```
 */
export function debug<W>(program: SharedProgram<W>, options?: Options): Debugger;
// eslint-disable-next-line @typescript-eslint/unified-signatures -- a union would leave a handler's parameters untyped
export function debug<W>(program: Program<W>, options?: Options): Debugger;
export function debug<W>(program: AnyProgram<W>, options: Options = {}): Debugger {
  const session = attach(parentIn("debug", options), { seed: options.seed });
  session.load(program);
  return {
    load: <V>(next: AnyProgram<V>) => session.load(next),
    open: (trace) => session.open(trace),
    stop: session.stop,
  };
}
