import { isKey, type KeyEvent } from "../../world/keys.ts";
import { element, on, undoAll, type Undo } from "./dom.ts";
import type { PressedKeys } from "./pressed-keys.ts";

/**
 * A text box whose typing reaches the game as keys, since a canvas raises no keyboard on a phone.
 * A phone's keyboard rewrites whole words and names no keys, so this reads how the text changed.
 */
export function typingBox(keys: PressedKeys): [HTMLElement, Undo] {
  const box = element("input", {
    "aria-label": "Type here",
    placeholder: "Type here",
    autocapitalize: "off",
    autocomplete: "off",
  });
  let before: readonly string[] = [];

  function tap(key: KeyEvent): void {
    keys.down("typing box", key);
    keys.up("typing box");
  }

  const undo = undoAll(
    on(box, "input", () => {
      const after = Array.from(box.value);
      const changed = before.findIndex((character, index) => character !== after[index]);
      const kept = changed === -1 ? before.length : changed;
      before.slice(kept).forEach(() => tap("\b"));
      after.slice(kept).filter(isKey).forEach(tap);
      before = after;
    }),
    on(box, "keydown", ({ key }) => {
      if (key === "Enter") tap("\r");
      if (key === "Backspace" && box.value === "") tap("\b");
    }),
    on(box, "blur", () => ([box.value, before] = ["", []])),
  );
  return [box, undo];
}
