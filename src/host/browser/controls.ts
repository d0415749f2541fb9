import type { KeyEvent } from "../../world/keys.ts";
import { element, on, undoAll, type Undo } from "./dom.ts";
import type { Setup } from "../host.ts";
import type { PressedKeys } from "./pressed-keys.ts";

/** What is printed on the keys whose names would puzzle a player. */
const KEY_CAPS: Setup["controls"] = {
  left: "←",
  right: "→",
  up: "↑",
  down: "↓",
  " ": "Space",
  "\r": "Enter",
  "\t": "Tab",
  "\b": "Backspace",
  "\u007F": "Delete",
  escape: "Esc",
  prior: "Page Up",
  next: "Page Down",
};

function entriesOf(controls: Setup["controls"]): readonly (readonly [KeyEvent, string])[] {
  return Object.entries(controls) as [KeyEvent, string][];
}

function keyCap(key: KeyEvent): HTMLElement {
  return element("kbd", {}, KEY_CAPS[key] ?? key);
}

/** A line that says what each key does. Keys that do the same thing stand together. */
export function helpLine(controls: Setup["controls"]): HTMLElement {
  const caps = new Map<string, HTMLElement[]>();
  for (const [key, meaning] of entriesOf(controls)) {
    caps.set(meaning, [...(caps.get(meaning) ?? []), keyCap(key)]);
  }
  const hints = [...caps].map(([meaning, keys]) => element("span", {}, ...keys, ` ${meaning} `));
  return element("p", { class: "big-bang-help" }, ...hints);
}

/** A button for each control, which the stylesheet shows only on a touch screen. */
export function touchButtons(controls: Setup["controls"], keys: PressedKeys): [HTMLElement, Undo] {
  const row = element("div", { class: "big-bang-touch" });
  const undos = entriesOf(controls).map(([key, meaning]) => {
    const button = element("button", { type: "button", value: key }, keyCap(key), ` ${meaning}`);
    row.append(button);
    return actAsKey(
      button,
      () => keys.hold(`button ${key}`, key),
      () => keys.up(`button ${key}`),
    );
  });
  return [row, undoAll(...undos)];
}

function actAsKey(button: HTMLElement, down: () => void, up: () => void): Undo {
  let isPointerClick = false;
  return undoAll(
    on(button, "pointerdown", (event) => {
      event.preventDefault(); // the canvas keeps the focus
      isPointerClick = true;
      down();
    }),
    on(button, "mousedown", (event) => event.preventDefault()),
    on(button, "pointerup", up),
    on(button, "pointerleave", up),
    on(button, "pointercancel", up),
    on(button, "contextmenu", (event) => event.preventDefault()),
    on(button, "keydown", () => (isPointerClick = false)),
    // A keyboard or a screen reader clicks without a pointer.
    on(button, "click", () => {
      if (!isPointerClick) undoAll(down, up)();
      isPointerClick = false;
    }),
  );
}
