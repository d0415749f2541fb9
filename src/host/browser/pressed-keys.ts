import { press, release, type WorldEvent } from "../../world/event.ts";
import type { KeyEvent } from "../../world/keys.ts";

/** The keys that are down, each known by its `source`: a physical key, or a button. */
export interface PressedKeys {
  down(source: string, key: KeyEvent): void;
  /** `down` for a button, which does not repeat by itself: this repeats it until it is `up`. */
  hold(source: string, key: KeyEvent): void;
  up(source: string): void;
  has(source: string): boolean;
  releaseAll(): void;
}

/** A held button repeats as a key does: after a wait, then steadily. In milliseconds. */
const REPEAT_DELAY = 400;
const REPEAT_INTERVAL = 50;

/** Gives each press exactly one release, under the name that it was pressed with. */
export function createPressedKeys(
  emit: (event: WorldEvent) => void,
  isLive: () => boolean,
  keyRepeat: boolean,
): PressedKeys {
  const held = new Map<string, KeyEvent>();
  const timers = new Map<string, ReturnType<typeof setTimeout>>();

  function down(source: string, key: KeyEvent): void {
    if (!isLive()) return;
    const first = held.get(source);
    held.set(source, first ?? key);
    if (first === undefined || keyRepeat) emit(press(first ?? key));
  }

  function repeat(source: string, key: KeyEvent, wait: number): void {
    timers.set(source, setTimeout(repeat, wait, source, key, REPEAT_INTERVAL));
    down(source, key);
  }

  function up(source: string): void {
    const key = held.get(source);
    held.delete(source);
    clearTimeout(timers.get(source));
    if (key !== undefined) emit(release(key));
  }

  return {
    down,
    hold(source, key) {
      if (isLive() && !held.has(source)) repeat(source, key, REPEAT_DELAY);
    },
    up,
    has: (source) => held.has(source),
    releaseAll: () => [...held.keys()].forEach(up),
  };
}
