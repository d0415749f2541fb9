import { singleSteps, stepsIn } from "../../world/event.ts";
import type { SharedEvent } from "../../world/players/event.ts";
import type { AnyProgram } from "../../world/players/program.ts";
import { createAnyRecorder } from "../../world/players/recorder.ts";
import type { AnyTrace } from "../../world/trace/trace.ts";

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
  readonly events: readonly SharedEvent[];
}

/** An event without the name of the player whose input it is. */
export function unnamed(event: SharedEvent): SharedEvent {
  return event.kind === "by" ? event.event : event;
}

export function isJoinOrLeave({ kind }: SharedEvent): boolean {
  return kind === "join" || kind === "leave";
}

/** The same play with neighbouring ticks joined, and cut short after this many steps. */
export function tidy(events: readonly SharedEvent[], mostSteps = Infinity): readonly SharedEvent[] {
  const tidied: SharedEvent[] = [];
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
export function traceOfFailure<W>(
  program: AnyProgram<W>,
  { origin, events }: Script<W>,
): AnyTrace<W> {
  const { seed, from } = origin;
  const trace = from === undefined ? { seed, events } : { seed, events, from };
  let recorded = (): AnyTrace<W> => trace;
  try {
    const recorder = createAnyRecorder(program, { seed, from });
    recorded = () => ({ ...recorder.trace(), ...trace });
    for (const event of singleSteps(events)) recorder.step(event);
  } catch {
    // The crash is what the trace is there to show.
  }
  return recorded();
}
