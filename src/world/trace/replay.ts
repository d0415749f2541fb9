import { left, right, type Either } from "fp-ts/lib/Either.js";
import { BigBangError } from "../../messages/errors.ts";
import { wrongArgument } from "../../messages/arguments.ts";
import { showThrown } from "../../messages/show-value.ts";
import { checksumOf } from "../../values/checksum.ts";
import { expectEvent, singleSteps } from "../event.ts";
import { expectSharedEvent, isPlayerEvent, type SharedEvent } from "../players/event.ts";
import { expectAnyProgram } from "../players/expect.ts";
import { seenBy, type AnyProgram, type SharedProgram } from "../players/program.ts";
import { stepAny } from "../players/step.ts";
import type { Program } from "../program.ts";
import { startingWorld } from "../simulate.ts";
import type { AnyTrace, Trace } from "./trace.ts";

/**
 * Plays a trace again. `Right` holds the last world; `Left` says at which step a handler failed, or
 * between which checksums the replay drifted from the recording.
 *
 * @example
 * ```ts
 * const fall = { initial: 0, onTick: (y: number) => y + 2, toDraw: () => emptyScene(9, 9) };
 * checkExpect(replay(fall, { seed: 0, events: [ticks(5)] }), { _tag: "Right", right: 10 });
 * ```
 */
export function replay<W>(program: SharedProgram<W>, trace: AnyTrace): Either<BigBangError, W>;
export function replay<W>(program: Program<W>, trace: Trace): Either<BigBangError, W>;
export function replay<W>(program: AnyProgram<W>, trace: AnyTrace): Either<BigBangError, W> {
  expectAnyProgram("replay", program);
  expectTrace("replay", trace);
  try {
    let last = program.initial;
    for (const world of replayedWorlds(program, trace)) last = world;
    return right(last);
  } catch (thrown) {
    if (thrown instanceof BigBangError) return left(thrown);
    throw thrown;
  }
}

/** The first world of a trace and the one after each step. Throws at a failure or a drift. */
export function* replayedWorlds<W>(program: AnyProgram<W>, trace: AnyTrace): Generator<W> {
  const expected = new Map(trace.checksums?.map(({ step, hash }) => [step, hash]));
  let steps = 0;
  let agreed: number | undefined;

  function verified(next: () => W): W {
    let world: W;
    try {
      world = next();
    } catch (cause) {
      throw new BigBangError(`replay: at step ${steps}, ${showThrown(cause)}`, { cause });
    }
    if (!expected.has(steps)) return world;
    if (expected.get(steps) !== checksumOf(world)) throw drift(agreed, steps);
    expected.delete(steps);
    agreed = steps;
    return world;
  }

  let world = verified(() => startingWorld(seenBy(program), trace as AnyTrace<W>));
  yield world;
  for (const event of singleSteps(trace.events)) {
    steps += 1;
    world = verified(() => stepAny(program, world, event));
    yield world;
  }
  const [missed] = expected.keys();
  if (missed !== undefined) {
    throw new BigBangError(
      `replay: the events end at step ${steps}, but there is a checksum for step ${missed}. ` +
        "Some events are missing.",
    );
  }
}

/** Refuses anything but a trace, such as the `Either` that `parseTrace` returns. */
export function expectTrace(caller: string, given: unknown): void {
  const { seed, events, _tag } = (given ?? {}) as Partial<Trace> & { _tag?: string };
  if (!Number.isFinite(seed) || !Array.isArray(events)) {
    const advice = _tag ? '. If its _tag is "Right", the trace is its field right.' : "";
    throw wrongArgument(caller, "a record with a seed and events", "the trace", given, advice);
  }
  for (const event of events as SharedEvent[]) {
    (isPlayerEvent(event) ? expectSharedEvent : expectEvent)(caller, event);
  }
}

/** The error for a replay whose checksums agreed at one step, if at any, and differ at a later one. */
function drift(agreed: number | undefined, differs: number): BigBangError {
  const where =
    differs === 0
      ? "at step 0, the first world"
      : `between step ${agreed ?? 0} and step ${differs}`;
  return new BigBangError(
    `replay: the world drifted from the recording ${where}. Either the program has changed, ` +
      "or a handler is not pure: look for Math.random, Date, Math.sin or a variable outside the world.",
  );
}
