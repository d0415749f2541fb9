import { singleSteps } from "../event.ts";
import { startingWorld, type Start } from "../simulate.ts";
import { recording, type Recorder } from "../trace/recorder.ts";
import type { Trace } from "../trace/trace.ts";
import type { SharedEvent } from "./event.ts";
import { seenBy, type AnyProgram } from "./program.ts";
import { stepAny } from "./step.ts";

/** Starts a play of a program for one player or for several, and records it. */
export function createAnyRecorder<W, E extends SharedEvent = SharedEvent>(
  program: AnyProgram<W>,
  start: Start<W>,
): Recorder<W, E> {
  const first = startingWorld(seenBy(program), start);
  return recording(start, first, (world, event: E) => stepAny(program, world, event));
}

/** Plays these events, and gives their trace with its checksums. Throws if a handler fails. */
export function recordTrace<W, E extends SharedEvent>(
  program: AnyProgram<W>,
  events: readonly E[],
  start: Start<W> = {},
): Trace<W, E> {
  const recorder = createAnyRecorder<W, E>(program, start);
  for (const event of singleSteps(events)) recorder.step(event);
  return recorder.trace();
}
