import type { Subscriber } from "../../../host/running.ts";
import type { BigBangError } from "../../../messages/errors.ts";
import { silence } from "../../../sound/basic.ts";
import { MOST_VOICES } from "../../../sound/play/socket.ts";
import type { Audio } from "../../../sound/sound.ts";
import { asBigBangError } from "../../../world/guards/blame.ts";
import { effectOf, musicOf } from "../../../world/sounds.ts";
import { advisedEffectOf } from "../../../world/sound-advice.ts";
import type { Sounds } from "../protocol.ts";
import type { StepResult } from "./step-result.ts";
import type { Timeline } from "./timeline.ts";

/** Gathers what the view should play. Only live steps are heard, so a seek or a replay is silent. */
export interface StepSounds {
  /** Notes the effect of a live step. Returns false if `toSound` fails there. */
  hear(...change: Parameters<Subscriber<unknown>>): boolean;
  /** What has not been reported yet, and any mistake in the sound of the step on show. */
  take(step: number, result: StepResult): { sounds?: Sounds; problem?: BigBangError };
}

export function createStepSounds(timeline: Timeline): StepSounds {
  const { program, events } = timeline;
  let effects: readonly Audio[] = [];
  let heardStep = 0;
  let sentMusic: string | undefined;

  return {
    hear(...change) {
      try {
        const effect = effectOf(program, ...change);
        if (effect?.samples) effects = [...effects, effect].slice(-MOST_VOICES);
        heardStep = events.length();
        return true;
      } catch {
        heardStep = 0;
        return false; // `take` says why
      }
    },
    take(step, { world, problem }) {
      const due = effects;
      effects = [];
      if (problem !== undefined || (program.toSound ?? program.toMusic) === undefined) return {};
      try {
        const event = step === 0 ? undefined : events.eventAt(step);
        // A trace that ends where toSound failed has to show why, though nothing is played.
        if (event !== undefined && program.toSound !== undefined && step !== heardStep) {
          advisedEffectOf(program, timeline.worldAt(step - 1), event, world);
        }
        const music = musicOf(program, world, event ?? "start") ?? (silence as Audio);
        const isNew = music.key !== sentMusic;
        sentMusic = music.key;
        if (!isNew && due.length === 0) return {};
        return { sounds: { effects: due, music: isNew ? music : undefined } };
      } catch (thrown) {
        return { problem: asBigBangError(thrown) };
      }
    },
  };
}
