import { checksumOf } from "../../values/checksum.ts";
import { createEventLog } from "./event-log.ts";
import type { AnyKind, WorldEvent } from "../event.ts";
import type { Program } from "../program.ts";
import { startingWorld, type Start } from "../simulate.ts";
import { step } from "../step.ts";
import type { Checksum, Trace } from "./trace.ts";

/** A play in progress, which remembers how it came about. */
export interface Recorder<W, E = WorldEvent> {
  readonly world: () => W;
  /** Takes a single step. If the handler fails, the event is in the trace all the same. */
  readonly step: (event: E) => void;
  readonly trace: () => Trace<W, E>;
}

/** About four seconds of play, which is how closely `replay` can place a drift. */
const STEPS_PER_CHECKSUM = 100;

/** Starts a play, and records it. */
export function createRecorder<W>(program: Program<W>, start: Start<W>): Recorder<W> {
  const next = (world: W, event: WorldEvent): W => step(program, world, event);
  return recording(start, startingWorld(program, start), next);
}

/** Records a play from its first world, where `next` gives the world after an event. */
export function recording<W, E extends AnyKind>(
  { seed = 0, from }: Start<W>,
  first: W,
  next: (world: W, event: E) => W,
): Recorder<W, E> {
  const log = createEventLog<E>();
  let world = first;
  let steps = 0;
  const checksum = (): Checksum => ({ step: steps, hash: checksumOf(world) });
  const checksums = [checksum()];

  return {
    world: () => world,
    step(event) {
      log.add(event);
      world = next(world, event);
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
