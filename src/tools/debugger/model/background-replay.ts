import { checksumOf } from "../../../values/checksum.ts";
import { seenBy } from "../../../world/players/program.ts";
import { sceneOf } from "../../../world/scene.ts";
import type { Checksum } from "../../../world/trace/trace.ts";
import { showCount } from "../../../messages/counts.ts";
import type { Timeline } from "./timeline.ts";

/** A timeline being worked out in the background, from events that are already recorded. */
export interface BackgroundReplay {
  /** The first step found whose world cannot be drawn. */
  undrawable(): number | undefined;
  /** Where the worlds first differed from the recording, in words. */
  drift(): string | undefined;
  isDone(): boolean;
  /** Works for one slice now, and for more later, calling `onSlice` after each. */
  start(onSlice: () => void): void;
  cancel(): void;
}

/** In milliseconds. Between slices, the page answers its user. */
const SLICE = 30;

/** Drawing costs more than a step, so a longer play has only this many of its worlds drawn. */
const MOST_SCENES = 2000;

export function createBackgroundReplay(
  timeline: Timeline,
  checksums: readonly Checksum[],
): BackgroundReplay {
  const expected = new Map(checksums.map(({ step, hash }) => [step, hash]));
  const stride = Math.ceil(timeline.events.length() / MOST_SCENES);
  let undrawable: number | undefined;
  let agreed = 0;
  let differed: number | undefined;
  let isDone = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function examine(step: number): void {
    if (differed === undefined && expected.has(step)) {
      if (expected.get(step) === checksumOf(timeline.worldAt(step))) agreed = step;
      else differed = step;
    }
    if (undrawable !== undefined || step % stride !== 0) return;
    try {
      for (const player of timeline.viewersAt(step)) {
        sceneOf(seenBy(timeline.program, player), timeline.worldAt(step));
      }
    } catch {
      undrawable = step; // showing that step will say why
    }
  }

  function work(onSlice: () => void): void {
    const deadline = performance.now() + SLICE;
    while (!isDone && performance.now() < deadline) {
      isDone = !timeline.advance() || timeline.failure() !== undefined;
      if (!isDone) examine(timeline.reached());
    }
    if (!isDone) timer = setTimeout(work, 0, onSlice);
    onSlice();
  }

  return {
    undrawable: () => undrawable,
    drift: () => (differed === undefined ? undefined : showDrift(agreed, differed)),
    isDone: () => isDone,
    start(onSlice) {
      if (timeline.reached() === 0) examine(0);
      work(onSlice);
    },
    cancel() {
      clearTimeout(timer);
      isDone = true;
    },
  };
}

function showDrift(agreed: number, differed: number): string {
  const where =
    differed === 0
      ? "in the first world"
      : `between step ${showCount(agreed)} and step ${showCount(differed)}`;
  return `This replay drifts from the recording ${where}. The program has changed, or a handler is not pure.`;
}
