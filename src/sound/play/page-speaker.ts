import { SAMPLES_PER_SECOND, type Audio } from "../sound.ts";
import { createMuteButton, isMuted } from "./mute.ts";
import { startVoice, wake, type Voice } from "./output.ts";
import { MOST_VOICES, type Speaker } from "./socket.ts";

/** An effect asked for twice within this many seconds, as in one frame, would only be twice as loud. */
const SAME_MOMENT = 0.005;

/** A browser may start audio during one of these. For a finger, only the end of a touch counts. */
const GESTURES = ["keydown", "mousedown", "touchend", "click"];

/** The speaker of a game in a web page. */
export function createPageSpeaker(bar: Element): Speaker {
  const listening = new AbortController();
  const { signal } = listening;
  let phase: Parameters<Speaker["enter"]>[0] = "paused";
  let isAwake = false;
  let effects: readonly Voice[] = [];
  let music: { readonly sound: Audio; voice?: Voice | undefined; from: number } | undefined;

  /** Starts and stops whatever should now be heard, or should not. Music keeps its place. */
  function adjust(): void {
    const isQuiet = document.hidden || isMuted() || phase === "paused" || phase === "closed";
    if (isQuiet) {
      for (const voice of effects) voice.stop();
      effects = [];
    }
    if (music === undefined) return;
    if (!isQuiet && phase === "playing") music.voice ??= startVoice(music.sound, music.from);
    else if (music.voice !== undefined) {
      music.voice.stop();
      music = { sound: music.sound, from: music.voice.position() };
    }
  }

  function onGesture(): void {
    // Escape and Shift are no gesture to a browser, and sounds started then would all come out later.
    if (hasHadGesture() === false) return;
    isAwake = true;
    wake();
    adjust();
  }

  /** Finds a gesture that sent no event here: one before this game began, or a gamepad's button. */
  function lookForGesture(): void {
    if (!isAwake && hasHadGesture() === true) onGesture();
  }

  for (const type of GESTURES) addEventListener(type, onGesture, { capture: true, signal });
  document.addEventListener("visibilitychange", adjust, { signal });
  bar.append(createMuteButton(adjust, signal));
  lookForGesture();

  return {
    play(effect) {
      lookForGesture();
      if (effect.samples === 0 || phase !== "playing" || document.hidden || isMuted()) return;
      effects = effects.filter(isSounding);
      if (effects.some((it) => it.position() < SAME_MOMENT && it.sound.key === effect.key)) return;
      const voice = startVoice(effect);
      if (voice === undefined) return;
      if (effects.length === MOST_VOICES) effects[0]?.stop();
      effects = [...effects, voice].slice(-MOST_VOICES);
    },
    loop(sound) {
      lookForGesture();
      if (sound === music?.sound || sound.key === music?.sound.key) return;
      music?.voice?.stop();
      music = { sound, from: 0 };
      adjust();
    },
    enter(next) {
      if (next === phase) return;
      phase = next;
      adjust();
      if (next === "closed") listening.abort();
      // The page holds on to what listens to it, so that goes with the game's last effect.
      if (next === "over")
        void Promise.all(effects.map((it) => it.ended)).then(() => listening.abort());
    },
  };
}

function isSounding(voice: Voice): boolean {
  return voice.position() < voice.sound.samples / SAMPLES_PER_SECOND;
}

/** Undefined in a browser too old to say. */
function hasHadGesture(): boolean | undefined {
  return (navigator.userActivation as UserActivation | undefined)?.hasBeenActive;
}
