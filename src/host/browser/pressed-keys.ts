import { press, release, type WorldEvent } from "../../world/event.ts";
import type { KeyEvent } from "../../world/keys.ts";

/** The keys that are down, each known by its `source`: a physical key, or a touch button. */
export interface PressedKeys {
  down(source: string, key: KeyEvent): void;
  up(source: string): void;
  releaseAll(): void;
}

/** Gives each press exactly one release, under the name that it was pressed with. */
export function createPressedKeys(
  emit: (event: WorldEvent) => void,
  isLive: () => boolean,
  keyRepeat: boolean,
): PressedKeys {
  const held = new Map<string, KeyEvent>();

  function up(source: string): void {
    const key = held.get(source);
    held.delete(source);
    if (key !== undefined) emit(release(key));
  }

  return {
    down(source, key) {
      if (!isLive()) return;
      const first = held.get(source);
      held.set(source, first ?? key);
      if (first === undefined || keyRepeat) emit(press(first ?? key));
    },
    up,
    releaseAll: () => [...held.keys()].forEach(up),
  };
}
