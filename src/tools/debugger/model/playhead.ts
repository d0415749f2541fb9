import { createTicker, type Ticker } from "../../../host/clock.ts";
import { clamp } from "../../../math/range.ts";
import { singleSteps, TICK, type WorldEvent } from "../../../world/event.ts";
import { eventsToPlayOn } from "../../../together/play-on.ts";
import type { SharedEvent } from "../../../world/players/event.ts";
import { expectEventFor } from "../../../world/players/expect.ts";
import { isShared } from "../../../world/players/program.ts";
import { mayHappen, NOBODY, rosterAfter, type Roster } from "../../../world/players/roster.ts";
import { DEFAULT_TICKS_PER_SECOND } from "../../../world/program.ts";
import type { Mode } from "../protocol.ts";
import type { BackgroundReplay } from "./background-replay.ts";
import { releasesAfter } from "./event-index.ts";
import { canGoOn, resultAt, type StepResult } from "./step-result.ts";
import type { Timeline } from "./timeline.ts";

/** Which step of a timeline is on show, and how that moves. */
export interface Playhead {
  mode(): Mode;
  step(): number;
  /** The world and the scene of that step. */
  result(): StepResult;
  /** Where the player meant to be, which is further on if this code failed on the way. */
  destination(): { readonly step: number; readonly isPlaying: boolean };
  /** Ends a seek, once the timeline has got far enough. */
  arrive(): void;
  seek(step: number): void;
  back(): void;
  /** One step on. At the end of the play, that is a new tick. */
  forward(): void;
  pause(): void;
  /** Hands the game to the player from the step on show, and forgets the steps after it. */
  play(): void;
  /** Shows the recorded steps from here on, or from the start if this is the end. */
  replay(): void;
  frame(time: number, speed: number): void;
  /** Records an event, unless the step on show is in the past. */
  send(event: SharedEvent): void;
  /** Who is in a game for several at the step on show. It goes through the whole play to find out. */
  roster(): Roster;
}

/** It seeks `first.step`, and then plays on or pauses. `onStep` hears of each newly recorded step. */
export function createPlayhead(
  timeline: Timeline,
  background: BackgroundReplay,
  first: { readonly step: number; readonly isPlaying: boolean },
  onStep: (before: unknown, event: SharedEvent, after: unknown) => void,
): Playhead {
  const { program, events } = timeline;
  let mode: Mode = "seeking";
  let step = 0;
  let { step: wanted, isPlaying: willPlay } = first;
  let shown: StepResult | undefined;
  /** Only while playing or replaying. Its time is the game's, which may run slower than the screen's. */
  let clock: { readonly ticker: Ticker; time: number; lastFrame?: number } | undefined;
  /** The first is being handled, and the rest were sent meanwhile by subscribers. */
  let queue: Iterable<SharedEvent>[] = [];

  const world = (): unknown => timeline.worldAt(Math.min(step, timeline.reached()));
  const result = (): StepResult => (shown = resultAt(timeline, step, shown));
  const roster = (): Roster => events.eventsUpTo(step).reduce(rosterAfter, NOBODY);

  function moveTo(next: number): void {
    step = wanted = next;
  }

  function pause(): void {
    [clock, queue, willPlay] = [undefined, [], false];
    if (mode !== "seeking") mode = "paused";
  }

  function arrive(limit = background.undrawable() ?? Infinity): void {
    if (mode !== "seeking") return;
    const target = Math.min(wanted, timeline.lastStep(), limit);
    step = Math.min(target, Math.max(0, timeline.reached()));
    if (step < target && timeline.failure() === undefined) return;
    [step, mode] = [target, "paused"];
    if (willPlay && step === wanted && step <= timeline.reached()) start("playing");
    willPlay = false;
  }

  function seek(target: number): void {
    pause();
    [mode, wanted] = ["seeking", clamp(Math.round(target), 0, timeline.lastStep())];
    arrive(Infinity);
  }

  function record(event: SharedEvent): void {
    const before = world();
    events.add(event);
    timeline.advance();
    moveTo(events.length());
    if (timeline.failure() === undefined) onStep(before, event, world());
    else pause();
  }

  /** The clock's ticks pace a replay. With no clock, each event takes the time of one. */
  function replayTick(): void {
    do {
      moveTo(step + 1);
      if (step > timeline.reached()) timeline.advance();
      if (step >= timeline.lastStep()) pause();
    } while (mode === "replaying" && program.onTick && events.eventAt(step).kind !== "tick");
  }

  function start(next: "playing" | "replaying"): void {
    if (!canGoOn(timeline, step)) return;
    if (next === "playing") {
      background.cancel();
      timeline.cut(step);
    }
    mode = next;
    moveTo(step);
    const rate = program.ticksPerSecond ?? DEFAULT_TICKS_PER_SECOND;
    clock = { ticker: createTicker(rate, () => performance.now()), time: 0 };
    run([]);
    // Whoever plays on from here is not holding the keys that were, and the paddle would slide for ever.
    if (mode === "playing") resumption().forEach(send);
  }

  function resumption(): readonly SharedEvent[] {
    const past = events.eventsUpTo(step);
    return isShared(program)
      ? eventsToPlayOn(past, program.players)
      : releasesAfter(past as readonly WorldEvent[]);
  }

  function canTick(): boolean {
    if (program.onTick === undefined) return false;
    return !isShared(program) || mayHappen(roster(), program.players, TICK);
  }

  /** Takes the steps and then draws once, as `bigBang` does. Pauses if the game ends or fails. */
  function run(due: Iterable<SharedEvent>): void {
    const batches = queue;
    if (batches.push(due) > 1) return;
    for (const batch of batches) {
      for (const event of singleSteps(batch)) {
        if (queue !== batches || !canGoOn(timeline, step)) break; // a pause drops the queue
        if (mode === "playing") record(event);
        else replayTick();
      }
    }
    batches.length = 0;
    if (clock === undefined) return;
    const { isOver, problem } = result();
    if (isOver || problem !== undefined) pause();
  }

  function send(event: SharedEvent): void {
    expectEventFor("send", program, event);
    if (mode === "playing") run([event]);
    else if (mode === "paused" && step === events.length()) {
      for (const single of singleSteps([event])) if (canGoOn(timeline, step)) record(single);
    }
  }

  return {
    mode: () => mode,
    step: () => step,
    result,
    destination: () => ({ step: wanted, isPlaying: mode === "playing" || willPlay }),
    arrive,
    seek,
    back: () => seek(step - 1),
    forward() {
      pause();
      if (step < timeline.lastStep()) seek(step + 1);
      else if (canTick()) send(TICK);
    },
    pause,
    play() {
      pause();
      if (mode === "seeking") willPlay = true;
      else start("playing");
    },
    replay() {
      pause();
      if (step >= timeline.lastStep()) seek(0);
      if (mode === "paused" && step < timeline.lastStep()) start("replaying");
    },
    frame(time, speed) {
      if (clock === undefined || (mode === "playing" && program.onTick === undefined)) return;
      clock.time += (time - (clock.lastFrame ?? time)) * speed;
      clock.lastFrame = time;
      if (mode === "playing" && timeline.viewersAt(step).length === 0) clock.ticker.reset();
      else run(clock.ticker.ticksAt(clock.time));
    },
    send,
    roster,
  };
}
