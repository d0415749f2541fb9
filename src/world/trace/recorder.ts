import { checksumOf } from "../../values/checksum.ts";
import { createEventLog } from "./event-log.ts";
import { singleSteps, type WorldEvent } from "../event.ts";
import type { Program } from "../program.ts";
import { startingWorld, type Start } from "../simulate.ts";
import { step } from "../step.ts";
import type { Checksum, Trace } from "./trace.ts";

/** A play in progress, which remembers how it came about. */
export interface Recorder<W> {
  readonly world: () => W;
  /** Takes a single step. If the handler fails, the event is in the trace all the same. */
  readonly step: (event: WorldEvent) => void;
  readonly trace: () => Trace<W>;
}

/** About four seconds of play, which is how closely `replay` can place a drift. */
const STEPS_PER_CHECKSUM = 100;

/** Starts a play, and records it. */
export function createRecorder<W>(program: Program<W>, start: Start<W>): Recorder<W> {
  const { seed = 0, from } = start;
  const log = createEventLog();
  let world = startingWorld(program, start);
  let steps = 0;
  const checksum = (): Checksum => ({ step: steps, hash: checksumOf(world) });
  const checksums = [checksum()];

  return {
    world: () => world,
    step(event) {
      log.add(event);
      world = step(program, world, event);
      steps += 1;
      if (steps % STEPS_PER_CHECKSUM === 0) checksums.push(checksum());
    },
    trace: () => ({
      seed,
      events: log.events(),
      ...(from === undefined ? {} : { from }),
      checksums: steps % STEPS_PER_CHECKSUM === 0 ? [...checksums] : [...checksums, checksum()],
    }),
  };
}

/** Plays these events, and gives their trace with its checksums. Throws if a handler fails. */
export function recordTrace<W>(
  program: Program<W>,
  events: readonly WorldEvent[],
  start: Start<W> = {},
): Trace<W> {
  const recorder = createRecorder(program, start);
  for (const event of singleSteps(events)) recorder.step(event);
  return recorder.trace();
}
