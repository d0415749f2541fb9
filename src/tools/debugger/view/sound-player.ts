import { element } from "../../../host/browser/dom.ts";
import { silence } from "../../../sound/basic.ts";
import { createPageSpeaker } from "../../../sound/play/page-speaker.ts";
import type { Speaker } from "../../../sound/play/socket.ts";
import type { Audio } from "../../../sound/sound.ts";
import type { Sounds, State } from "../protocol.ts";

/**
 * Plays what the model reports. It has a speaker apart from the game's host, because the debugger
 * pauses a game that ends, and the last effect should still be heard.
 */
export interface SoundPlayer {
  /** Puts the mute button in `bar`, if the game has sound. */
  open(hasSound: boolean, bar: Element): void;
  show(state: State, sounds: Sounds | undefined): void;
  close(): void;
}

export function createSoundPlayer(): SoundPlayer {
  const home = element("span");
  let speaker: Speaker | undefined;
  let music = silence as Audio;
  let isLive = false;

  function close(): void {
    speaker?.enter("closed");
    speaker = undefined;
  }

  return {
    open(hasSound, bar) {
      if (!hasSound) {
        close();
        home.replaceChildren();
        home.remove();
        return;
      }
      speaker ??= createPageSpeaker(home);
      if (home.parentNode !== bar) bar.append(home);
    },
    show({ mode, isOver }, sounds) {
      const hasEffects = sounds !== undefined && sounds.effects.length > 0;
      isLive = mode === "playing" || (mode === "paused" && isOver && (isLive || hasEffects));
      music = sounds?.music ?? music;
      if (!isLive) speaker?.enter("paused");
      speaker?.loop(isOver ? (silence as Audio) : music);
      if (isLive) speaker?.enter("playing");
      for (const effect of sounds?.effects ?? []) speaker?.play(effect);
    },
    close,
  };
}
