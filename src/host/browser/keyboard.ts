import { press, type WorldEvent } from "../../world/event.ts";
import { isCharacter, isKey, KEY_NAMES, type KeyEvent } from "../../world/keys.ts";
import { on, undoAll, type Undo } from "./dom.ts";
import type { Setup } from "../host.ts";
import type { PressedKeys } from "./pressed-keys.ts";

/** The game hears these keys, but the browser acts on them too: they are a player's way out. */
const SHARED_WITH_BROWSER = /^(Tab|Escape|F\d+|Shift|Control)$/;

/** The letter keys on which Hebrew and Greek keyboards have punctuation, each with what it types. */
const PUNCTUATED = /KeyW'|KeyQ[/;]/;

/**
 * Listens for keys while the canvas has the focus, and only then. The keys in `controls` work on
 * any keyboard, and every other key is what it types.
 */
export function listenToKeyboard(
  canvas: HTMLElement,
  controls: Setup["controls"],
  keys: PressedKeys,
): Undo {
  return undoAll(
    on(canvas, "keydown", (event) => {
      const key = controlOf(event, controls) ?? keyOf(event);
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

/**
 * The key of `controls` that a player means, with Caps Lock on or another alphabet. A letter from a
 * to z is itself wherever its key is, as on AZERTY or Dvorak. Failing that, the key's place decides.
 * A Shift that is a control itself changes no other, unless the capital is a control too.
 */
function controlOf(
  { key, code, shiftKey, altKey }: KeyboardEvent,
  controls: Setup["controls"],
): KeyEvent | undefined {
  const isForeign = /[^ -~]/.test(key) || PUNCTUATED.test(code + key);
  const isShifted = shiftKey && !("shift" in controls || "rshift" in controls);
  // A French or Czech keyboard has its digits under Shift.
  const isPlaced = code.startsWith("Key") ? isForeign : code.startsWith("Digit") && !isShifted;
  const names = [isCharacter(key) ? key : "", isPlaced && !altKey ? code.slice(-1) : ""];
  for (const name of names.map((each) => each.toLowerCase())) {
    const capital = name.toUpperCase();
    const meant = isShifted || (shiftKey && capital in controls) ? capital : name;
    if ((name in controls || meant in controls) && isKey(meant)) return meant;
  }
  return undefined;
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
