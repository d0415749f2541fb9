import { startVoice, wake, type Voice } from "../../src/sound/play/output.ts";
import type { Audio } from "../../src/sound/sound.ts";
import { button } from "./parts.ts";

/** One button's sound is heard at a time. */
let current: { readonly button: HTMLElement; readonly voice: Voice } | undefined;

/** Plays a sound, or stops it. Mute is for games: whoever presses this wants to hear it. */
export function soundButton(description: string, sound: () => Audio | Promise<Audio>): HTMLElement {
  const made = button("▶\uFE0E", () => void toggle(), { "aria-label": `Play ${description}` });
  made.classList.add("play-sound");
  made.ariaPressed = "false";

  async function toggle(): Promise<void> {
    const wasPlaying = current?.button === made;
    stopSound();
    if (wasPlaying) return;
    wake();
    const voice = startVoice(await sound());
    if (voice === undefined) return;
    current = { button: made, voice };
    [made.ariaPressed, made.textContent] = ["true", "■"];
    document.addEventListener("visibilitychange", stopSound);
    await voice.ended;
    if (isPlaying(voice)) stopSound();
  }

  return made;
}

function isPlaying(voice: Voice): boolean {
  return current?.voice === voice;
}

/** Stops whichever button's sound is playing. */
export function stopSound(): void {
  if (current === undefined) return;
  current.voice.stop();
  [current.button.ariaPressed, current.button.textContent] = ["false", "▶\uFE0E"];
  current = undefined;
}
