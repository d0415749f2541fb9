import { createRecorder } from "../../world/trace/recorder.ts";
import { singleSteps, stepsIn, type WorldEvent } from "../../world/event.ts";
import type { Program } from "../../world/program.ts";
import type { Trace } from "../../world/trace/trace.ts";

/** Where a play begins. */
export interface Origin<W> {
  readonly seed: number;
  readonly from?: W | undefined;
  /** Where `from` came in the output of the `worlds` arbitrary, which can make it again to shrink it. */
  readonly sample?: { readonly seed: number; readonly index: number };
}

/** A play, written down. It is a trace without the checksums. */
export interface Script<W> {
  readonly origin: Origin<W>;
  readonly events: readonly WorldEvent[];
}

/** The same play with neighbouring ticks joined, and cut short after this many steps. */
export function tidy(events: readonly WorldEvent[], mostSteps = Infinity): readonly WorldEvent[] {
  const tidied: WorldEvent[] = [];
  let left = mostSteps;
  for (const event of events) {
    const steps = Math.min(stepsIn(event), left);
    left -= steps;
    if (steps === 0) continue;
    const last = tidied.at(-1);
    if (event.kind !== "tick") tidied.push(event);
    else if (last?.kind !== "tick") tidied.push({ kind: "tick", count: steps });
    else tidied[tidied.length - 1] = { kind: "tick", count: last.count + steps };
  }
  return tidied;
}

/** The trace of a script that may end in a crash, with checksums for as far as it gets. */
export function traceOfFailure<W>(program: Program<W>, { origin, events }: Script<W>): Trace<W> {
  const { seed, from } = origin;
  const trace = from === undefined ? { seed, events } : { seed, events, from };
  let recorded = (): Trace<W> => trace;
  try {
    const recorder = createRecorder(program, { seed, from });
    recorded = () => ({ ...recorder.trace(), ...trace });
    for (const event of singleSteps(events)) recorder.step(event);
  } catch {
    // The crash is what the trace is there to show.
  }
  return recorded();
}
