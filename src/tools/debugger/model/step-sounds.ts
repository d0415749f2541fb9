import type { BigBangError } from "../../../messages/errors.ts";
import { silence } from "../../../sound/basic.ts";
import { MOST_VOICES } from "../../../sound/play/socket.ts";
import type { Audio } from "../../../sound/sound.ts";
import { asBigBangError } from "../../../world/guards/blame.ts";
import type { WorldEvent } from "../../../world/event.ts";
import type { Player, SharedEvent } from "../../../world/players/event.ts";
import { seenBy } from "../../../world/players/program.ts";
import { effectFor, occasionOf } from "../../../world/players/step.ts";
import { musicOf } from "../../../world/sounds.ts";
import { advisedEffectOf } from "../../../world/sound-advice.ts";
import type { Sounds } from "../protocol.ts";
import type { StepResult } from "./step-result.ts";
import type { Timeline } from "./timeline.ts";

/** Gathers what the view should play. Only live steps are heard, so a seek or a replay is silent. */
export interface StepSounds {
  /** Notes the effect of a live step. Returns false if `toSound` fails there. */
  hear(before: unknown, event: SharedEvent, after: unknown): boolean;
  /** What has not been reported yet, and any mistake in the sound of the step on show. */
  take(step: number, result: StepResult): { sounds?: Sounds; problem?: BigBangError };
}

/** Every player's sounds are asked for, so that no mistake hides, but only the `chosen` one's are heard. */
export function createStepSounds(timeline: Timeline, chosen: () => Player): StepSounds {
  const { program, common, events } = timeline;
  let effects: readonly Audio[] = [];
  let heardStep = 0;
  let sentMusic: string | undefined;

  function heardAt(
    step: number,
    soundFor: (player: Player) => Audio | undefined,
  ): Audio | undefined {
    const players = timeline.viewersAt(step);
    return players.map(soundFor)[Math.max(0, players.indexOf(chosen()))];
  }

  return {
    hear(...change) {
      if (common.toSound === undefined) return true;
      try {
        const effect = heardAt(events.length(), (player) => effectFor(program, player, ...change));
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
      if (problem !== undefined || (common.toSound ?? common.toMusic) === undefined) return {};
      try {
        const event = step === 0 ? undefined : events.eventAt(step);
        const when = event === undefined ? "start" : occasionOf(event);
        // A trace that ends where toSound failed has to show why, though nothing is played.
        if (event !== undefined && common.toSound !== undefined && step !== heardStep) {
          const change = [timeline.worldAt(step - 1), event as WorldEvent, world, when] as const;
          heardAt(step, (player) => advisedEffectOf(seenBy(program, player), ...change));
        }
        const music =
          heardAt(step, (player) => musicOf(seenBy(program, player), world, when)) ??
          (silence as Audio);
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
