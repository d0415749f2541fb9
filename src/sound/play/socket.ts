import type { Audio } from "../sound.ts";

/** One effect more than this stops the oldest. */
export const MOST_VOICES = 12;

/** What plays one game's sounds. */
export interface Speaker {
  /** Starts an effect, over whatever is playing. */
  play(effect: Audio): void;
  /** Repeats this music from its start, unless it is the music already. */
  loop(music: Audio): void;
  /** Only a game that is "playing" starts sounds. One that is "over" lets its last effects finish. */
  enter(phase: "playing" | "paused" | "over" | "closed"): void;
}

/**
 * Where a page finds a speaker, which adds its mute button to `bar`. The code that makes sounds
 * plugs it in, and so a game that makes none is bundled without it.
 */
export const socket: { createSpeaker?: (bar: Element) => Speaker } = {};
