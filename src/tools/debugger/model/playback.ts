import type { Subscriber } from "../../../host/running.ts";
import type { BigBangError } from "../../../messages/errors.ts";
import { showThrown } from "../../../messages/show-value.ts";
import type { WorldEvent } from "../../../world/event.ts";
import type { Player, SharedEvent } from "../../../world/players/event.ts";
import type { AnyProgram } from "../../../world/players/program.ts";
import type { AnyTrace } from "../../../world/trace/trace.ts";
import type { Mode, Report } from "../protocol.ts";
import { showCount } from "../../../messages/counts.ts";
import { createPlayhead, type Playhead } from "./playhead.ts";
import { createReporter } from "./reporter.ts";
import { createBackgroundReplay } from "./background-replay.ts";
import { createStepSounds } from "./step-sounds.ts";
import { createTimeline, type Timeline } from "./timeline.ts";
import type { WorldRows } from "./world-rows.ts";

/** A place in a play. */
export interface Bookmark {
  readonly trace: AnyTrace;
  /** By default, the last step, or the one that fails. */
  readonly step?: number | undefined;
  readonly isPlaying?: boolean;
  /** Something to tell the player about this place. */
  readonly note?: string | undefined;
}

/** One version of a program, playing one trace. An edit or another trace makes a new playback. */
export interface Playback {
  readonly timeline: Timeline;
  readonly playhead: Playhead;
  start(): void;
  /** This place, for other code to go to. It has no checksums, since new code may differ. */
  bookmark(): { readonly trace: AnyTrace; readonly step: number; readonly isPlaying: boolean };
  note(words: string | undefined): void;
  readonly publish: () => void;
  end(): void;
}

/** What lasts from one playback to the next. */
export interface Shared {
  readonly worldRows: WorldRows;
  readonly settings: { readonly speed: number; readonly chosen: Player };
  readonly savedTexts: Set<string>;
  readonly subscribers: ReadonlySet<Subscriber<unknown>>;
  readonly report: (report: Report) => void;
  readonly onError: (error: BigBangError) => void;
}

const IMPURE =
  "The same events gave a different world the second time, so the past may look wrong. " +
  "A handler is not pure: look for Math.random, Date or a variable outside the world.";

export function createPlayback(
  program: AnyProgram<unknown>,
  bookmark: Bookmark,
  shared: Shared,
): Playback {
  const { trace, isPlaying = false } = bookmark;
  const timeline = createTimeline(program, trace, shared.savedTexts);
  const background = createBackgroundReplay(timeline, trace.checksums ?? []);
  const report = createReporter(timeline, shared.worldRows, shared.report, shared.onError);
  const step = Math.min(bookmark.step ?? Infinity, timeline.events.length());
  const playhead = createPlayhead(timeline, background, { step, isPlaying }, tellSubscribers);
  const stepSounds = createStepSounds(timeline, () => shared.settings.chosen);
  let { note } = bookmark;
  let lastMode: Mode | undefined;
  let isImpure = false;

  function tellSubscribers(before: unknown, event: SharedEvent, after: unknown): void {
    if (playhead.mode() === "playing" && !stepSounds.hear(before, event, after)) playhead.pause();
    try {
      for (const subscriber of shared.subscribers) subscriber(before, event as WorldEvent, after);
    } catch (thrown) {
      note = `A listener given to subscribe failed: ${showThrown(thrown)}`;
      playhead.pause();
    }
  }

  function notice(): string | undefined {
    const wanted = playhead.destination().step;
    const isShort = playhead.mode() === "paused" && playhead.step() < wanted;
    const notices = [
      note,
      isShort && `This code fails before step ${showCount(wanted)}. Mend it to go back there.`,
      isImpure ? IMPURE : background.drift(),
    ];
    return notices.filter(Boolean).join("\n") || undefined;
  }

  function publish(): void {
    const result = playhead.mode() === "seeking" ? undefined : playhead.result();
    const { sounds, problem } = result ? stepSounds.take(playhead.step(), result) : {};
    if (problem !== undefined) playhead.pause();
    const mode = playhead.mode();
    if (mode === "paused" && lastMode !== "paused") isImpure ||= !timeline.isRepeatable();
    lastMode = mode;
    const state = { mode, step: playhead.step(), speed: shared.settings.speed, notice: notice() };
    report(state, result && { ...result, problem: result.problem ?? problem }, sounds);
  }

  return {
    timeline,
    playhead,
    start: () =>
      background.start(() => {
        if (playhead.mode() !== "seeking" && !background.isDone()) return;
        playhead.arrive();
        publish();
      }),
    bookmark: () => ({
      trace: { ...timeline.trace(), checksums: [] },
      step: playhead.destination().step,
      // A program that has never started should start as soon as it is mended.
      isPlaying: playhead.destination().isPlaying || (isPlaying && timeline.reached() < 0),
    }),
    note: (words) => (note = words),
    publish,
    end() {
      background.cancel();
      playhead.pause();
    },
  };
}
