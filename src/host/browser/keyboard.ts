import { press, type WorldEvent } from "../../world/event.ts";
import { isCharacter, isKey, KEY_NAMES, type KeyEvent } from "../../world/keys.ts";
import { on, undoAll, type Undo } from "./dom.ts";
import type { Setup } from "../host.ts";
import type { PressedKeys } from "./pressed-keys.ts";

/** The game hears these keys, but the browser acts on them too: they are a player's way out. */
const SHARED_WITH_BROWSER = /^(Tab|Escape|F\d+|Shift|Control)$/;

/** Listens for keys while the canvas has the focus, and only then. */
export function listenToKeyboard(canvas: HTMLElement, keys: PressedKeys): Undo {
  return undoAll(
    on(canvas, "keydown", (event) => {
      const key = keyOf(event);
      if (key === undefined || isChord(event)) return;
      if (!SHARED_WITH_BROWSER.test(event.key)) event.preventDefault();
      // A fresh press of a key that we think is held means that its release went astray.
      if (!event.repeat) keys.up(sourceOf(event));
      keys.down(sourceOf(event), key);
    }),
    on(canvas, "keyup", (event) => {
      // While Cmd is down, macOS reports the release of no other key.
      if (event.key === "Meta") keys.releaseAll();
      else keys.up(sourceOf(event));
    }),
  );
}

/** Reports the wheel as a key, as Racket does. The page scrolls too, unless `controls` claims it. */
export function listenToWheel(
  canvas: HTMLElement,
  controls: Setup["controls"],
  emit: (event: WorldEvent) => void,
): Undo {
  return on(canvas, "wheel", (event) => {
    const { deltaX, deltaY, ctrlKey } = event;
    if (ctrlKey || (deltaX === 0 && deltaY === 0) || !canvas.matches(":focus")) return;
    const vertical = deltaY < 0 ? "wheel-up" : "wheel-down";
    const sideways = deltaX < 0 ? "wheel-left" : "wheel-right";
    const key = Math.abs(deltaX) > Math.abs(deltaY) ? sideways : vertical;
    if (key in controls) event.preventDefault();
    emit(press(key));
  });
}

function keyOf({ key, code }: KeyboardEvent): KeyEvent | undefined {
  if (code === "ShiftRight") return "rshift";
  if (code === "ControlRight") return "rcontrol";
  if (Object.hasOwn(KEY_NAMES, key)) return KEY_NAMES[key as keyof typeof KEY_NAMES];
  const name = isCharacter(key) ? key : key.toLowerCase();
  return isKey(name) ? name : undefined;
}

/** The physical key, which stays the same when Shift turns its "a" into "A". */
function sourceOf({ key, code }: KeyboardEvent): string {
  return code === "" ? key.toLowerCase() : code;
}

/** Is this a shortcut, meant for the browser? Ctrl with Alt is AltGr, which types characters. */
function isChord({ key, ctrlKey, altKey, metaKey }: KeyboardEvent): boolean {
  if (key === "Control") return false;
  return metaKey || (altKey ? !isCharacter(key) : ctrlKey);
}
