import type { Subscriber } from "../../../host/running.ts";
import { clamp } from "../../../math/range.ts";
import type { Image } from "../../../render/index.ts";
import { singleSteps, TICK, type WorldEvent } from "../../../world/event.ts";
import type { Mode } from "../protocol.ts";
import { lettingGo } from "./letting-go.ts";
import { startMotion, type Motion } from "./motion.ts";
import type { Rerun } from "./rerun.ts";
import { canGoOn } from "./step-result.ts";
import type { Timeline } from "./timeline.ts";

/** Which step of a timeline is on show, and how that moves. */
export interface Playhead {
  mode(): Mode;
  step(): number;
  /** Where the player meant to be, which is further on if this code failed on the way. */
  destination(): { readonly step: number; readonly isPlaying: boolean };
  /** Ends a seek, once the timeline has got far enough. */
  arrive(): void;
  seek(step: number): void;
  /** One step on. At the end of the play, that is a new tick. */
  forward(): void;
  pause(): void;
  /** Hands the game to the player from the step on show, and forgets the steps after it. */
  play(): void;
  /** Shows the recorded steps from here on, or from the start if this is the end. */
  replay(): void;
  frame(time: number, speed: number): void;
  /** Records an event, unless the step on show is in the past. */
  send(event: WorldEvent): void;
}

export interface Witness {
  /** Hears of each newly recorded step. */
  readonly onStep: Subscriber<unknown>;
  readonly onScene: (world: unknown, scene: Image) => void;
}

/** A playhead that is seeking `first.step`, and will then play on or pause. */
export function createPlayhead(
  timeline: Timeline,
  rerun: Rerun,
  first: { readonly step: number; readonly isPlaying: boolean },
  witness: Witness,
): Playhead {
  const { program, script } = timeline;
  let mode: Mode = "seeking";
  let step = 0;
  let { step: wanted, isPlaying: willPlay } = first;
  let motion: Motion | undefined;

  const world = (): unknown => timeline.worldAt(Math.min(step, timeline.reached()));

  function moveTo(next: number): void {
    step = wanted = next;
  }

  function pause(): void {
    motion?.stop();
    [motion, willPlay] = [undefined, false];
    if (mode !== "seeking") mode = "paused";
  }

  function arrive(limit = rerun.undrawable() ?? Infinity): void {
    if (mode !== "seeking") return;
    const target = Math.min(wanted, timeline.lastStep(), limit);
    step = Math.min(target, Math.max(0, timeline.reached()));
    if (step < target && timeline.failure() === undefined) return;
    [step, mode] = [target, "paused"];
    if (willPlay && step === wanted && step <= timeline.reached()) start("playing", record);
    willPlay = false;
  }

  function seek(target: number): void {
    pause();
    [mode, wanted] = ["seeking", clamp(Math.round(target), 0, timeline.lastStep())];
    arrive(Infinity);
  }

  function record(event: WorldEvent): void {
    const before = world();
    script.add(event);
    timeline.advance();
    moveTo(script.length());
    if (timeline.failure() === undefined) witness.onStep(before, event, world());
    else pause();
  }

  /** The clock's ticks pace a replay. With no clock, each event takes the time of one. */
  function replayTick(): void {
    do {
      moveTo(step + 1);
      if (step > timeline.reached()) timeline.advance();
      if (step >= timeline.lastStep()) pause();
    } while (mode === "replaying" && program.onTick && script.eventAt(step).kind !== "tick");
  }

  function start(next: "playing" | "replaying", take: (event: WorldEvent) => void): void {
    if (!canGoOn(timeline, step)) return;
    if (next === "playing") {
      rerun.cancel();
      timeline.cut(step);
    }
    mode = next;
    moveTo(step);
    motion = startMotion(program, {
      world,
      step: take,
      show: (scene) => witness.onScene(world(), scene),
    });
    if (motion.hasEnded()) pause();
    else if (next === "playing") lettingGo(script).forEach(send);
  }

  function move(action: (moving: Motion) => void): void {
    if (motion !== undefined) action(motion);
    if (motion?.hasEnded() === true) pause();
  }

  function send(event: WorldEvent): void {
    if (mode === "playing") move((moving) => moving.send(event));
    else if (mode === "paused" && step === script.length()) {
      for (const single of singleSteps([event])) if (canGoOn(timeline, step)) record(single);
    }
  }

  return {
    mode: () => mode,
    step: () => step,
    destination: () => ({ step: wanted, isPlaying: mode === "playing" || willPlay }),
    arrive,
    seek,
    forward() {
      pause();
      if (step < timeline.lastStep()) seek(step + 1);
      else if (program.onTick !== undefined) send(TICK);
    },
    pause,
    play() {
      pause();
      if (mode === "seeking") willPlay = true;
      else start("playing", record);
    },
    replay() {
      pause();
      if (step >= timeline.lastStep()) seek(0);
      if (mode === "paused" && step < timeline.lastStep()) start("replaying", replayTick);
    },
    frame(time, speed) {
      const hasClock = mode === "replaying" || program.onTick !== undefined;
      if (hasClock) move((moving) => moving.frame(time, speed));
    },
    send,
  };
}
