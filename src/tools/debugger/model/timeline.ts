import type { BigBangError } from "../../../messages/errors.ts";
import { asBigBangError } from "../../../world/guards/blame.ts";
import { checksumOf } from "../../../values/checksum.ts";
import type { Player } from "../../../world/players/event.ts";
import { expectAnyProgram } from "../../../world/players/expect.ts";
import { isShared, seenBy, type AnyProgram } from "../../../world/players/program.ts";
import { stepAny } from "../../../world/players/step.ts";
import type { WorldEvent } from "../../../world/event.ts";
import type { Program } from "../../../world/program.ts";
import { createSavedWork, type SavedWork } from "../../../world/saved-work.ts";
import { startingWorld } from "../../../world/simulate.ts";
import { step as takeStep } from "../../../world/step.ts";
import type { AnyTrace, Checksum } from "../../../world/trace/trace.ts";
import { createEventIndex, type EventIndex } from "./event-index.ts";
import { createSnapshots } from "./snapshots.ts";

/** One program's worlds along one list of events, worked out from the first to the last. */
export interface Timeline<W = unknown> {
  readonly program: AnyProgram<W>;
  /** The program as any one player has it, for what is the same for all: its clock, its end. */
  readonly common: Program<W>;
  readonly events: EventIndex;
  readonly saved: SavedWork<W>;
  /** The last step whose world is known; -1 if the program could not start. */
  reached(): number;
  /** Why the step after that one failed. The later events are kept, for mended code. */
  failure(): BigBangError | undefined;
  /** The step that failed, or else the last one. */
  lastStep(): number;
  /** Works out one more step. Returns false, having done nothing, if there is none to take. */
  advance(): boolean;
  /** The world at a step that has been reached. */
  worldAt(step: number): W;
  /** Those who see and hear this step. In a game for one, that is always player 1. */
  viewersAt(step: number): readonly Player[];
  /** Forgets what comes after a step that has been reached. */
  cut(step: number): void;
  /** Do the last few steps give the same world when they are taken again? */
  isRepeatable(): boolean;
  /** The play up to this step, or all of it. */
  trace(step?: number): AnyTrace<W>;
}

/** As often as `bigBang` takes one. */
const STEPS_PER_CHECKSUM = 100;

/** So many worlds before the one last sought are kept, which makes stepping back free. */
const NEARBY = 16;

const ONLY_PLAYER = [1];

/** `savedTexts` are those of the files that the player already has. */
export function createTimeline<W>(
  program: AnyProgram<W>,
  trace: AnyTrace<W>,
  savedTexts?: Set<string>,
): Timeline<W> {
  const { seed, from } = trace;
  const events = createEventIndex(trace.events);
  const common = seenBy(program);
  const saved = createSavedWork(common, savedTexts);
  const snapshots = createSnapshots<W>();
  const nearby = new Map<number, W>();
  let checksums: Checksum[] = [];
  let reached = -1;
  let newest: W;
  let failure: BigBangError | undefined;

  const after = (world: W, step: number): W =>
    isShared(program)
      ? stepAny(program, world, events.eventAt(step))
      : takeStep(program, world, events.eventAt(step) as WorldEvent);
  const checksumAt = (step: number): Checksum => ({ step, hash: checksumOf(worldAt(step)) });

  function advance(): boolean {
    if (failure !== undefined || reached === events.length()) return false;
    try {
      if (reached < 0) expectAnyProgram(isShared(program) ? "playTogether" : "bigBang", program);
      const before = newest;
      newest = reached < 0 ? startingWorld(common, trace) : after(before, reached + 1);
      reached += 1;
      if (reached === 0) saved.add(newest);
      else saved.follow(before, events.eventAt(reached) as WorldEvent, newest);
      remember(reached, newest);
      snapshots.offer(reached, newest);
      if (reached % STEPS_PER_CHECKSUM === 0) checksums.push(checksumAt(reached));
    } catch (thrown) {
      failure = asBigBangError(thrown);
    }
    return true;
  }

  function remember(step: number, world: W): void {
    nearby.delete(step);
    nearby.set(step, world);
    if (nearby.size > NEARBY) nearby.delete(nearby.keys().next().value as number);
  }

  function worldAt(wanted: number): W {
    if (wanted === reached) return newest;
    if (nearby.has(wanted)) return nearby.get(wanted) as W;
    let { step, world } = snapshots.before(wanted);
    for (const [near, kept] of nearby) {
      if (near > step && near < wanted) [step, world] = [near, kept];
    }
    while (step < wanted) {
      step += 1;
      world = after(world, step);
      if (wanted - step < NEARBY) remember(step, world);
    }
    return world;
  }

  advance();
  return {
    program,
    common,
    events,
    saved,
    reached: () => reached,
    failure: () => failure,
    lastStep: () => (failure === undefined ? events.length() : reached + 1),
    advance,
    worldAt,
    viewersAt: (step) => (isShared(program) ? events.playersAt(step) : ONLY_PLAYER),
    cut(step) {
      [newest, reached, failure] = [worldAt(step), step, undefined];
      events.cut(step);
      snapshots.cut(step);
      nearby.clear();
      checksums = checksums.filter((checksum) => checksum.step <= step);
    },
    isRepeatable() {
      if (reached < 1) return true;
      const { step, world } = snapshots.before(Math.max(0, reached - NEARBY));
      try {
        let again = world;
        for (let next = step + 1; next <= reached; next += 1) again = after(again, next);
        return checksumOf(again) === checksumOf(newest);
      } catch {
        return false;
      }
    },
    trace(step = events.length()) {
      const known = Math.min(step, reached);
      const earlier = checksums.filter((checksum) => checksum.step < known);
      return {
        seed,
        events: events.eventsUpTo(step),
        ...(from === undefined ? {} : { from }),
        checksums: known < 0 ? [] : [...earlier, checksumAt(known)],
      };
    },
  };
}
