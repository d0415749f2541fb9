import type { WorldEvent } from "../../world/event.ts";
import { helpLine, touchButtons } from "./controls.ts";
import { on, undoAll, type Undo } from "./dom.ts";
import type { Setup } from "../host.ts";
import { listenToGamepads } from "./gamepad.ts";
import { listenToKeyboard, listenToWheel } from "./keyboard.ts";
import { listenToPointer } from "./pointer.ts";
import { createPressedKeys } from "./pressed-keys.ts";
import type { Screen } from "./screen.ts";
import { typingBox } from "./typing-box.ts";

/** The keyboard, the pointer, the touch buttons and gamepads, as far as a program has handlers for them. */
export interface Input {
  readonly elements: readonly HTMLElement[];
  /** Passes events on, until it is undone. Undoing it releases whatever is held. */
  start(): Undo;
  readonly undo: Undo;
}

export function createInput(
  setup: Setup,
  screen: Screen,
  emit: (event: WorldEvent) => void,
): Input {
  const { canvas } = screen;
  // The listeners outlast a pause and the end of a game, so that a held arrow does not then scroll.
  let isLive = false;
  const keys = createPressedKeys(emit, () => isLive, setup.keyRepeat);
  const emitLive = (event: WorldEvent): void => {
    if (isLive) emit(event);
  };
  const pointer = setup.wantsMouse ? listenToPointer(screen, emit, () => isLive) : undefined;
  if (setup.wantsMouse) canvas.style.touchAction = "pinch-zoom";
  const [buttons, undoButtons] = touchButtons(setup.controls, keys);
  // A program takes text if it lists Backspace, and may do so if it lists no keys at all.
  const takesText = "\b" in setup.controls || Object.keys(setup.controls).length === 0;
  const [box, undoBox] =
    setup.wantsKeys && takesText && matchMedia("(any-pointer: coarse)").matches
      ? typingBox(keys)
      : [];
  if (box) buttons.prepend(box);
  const undoKeys = setup.wantsKeys
    ? [
        listenToKeyboard(canvas, takesText ? {} : setup.controls, keys),
        listenToWheel(canvas, setup.controls, emitLive),
      ]
    : [];

  function releaseAll(): void {
    keys.releaseAll();
    pointer?.letGo();
  }

  return {
    elements: [helpLine(setup.controls), buttons],
    start() {
      isLive = true;
      const stop = (): void => {
        isLive = false;
      };
      return undoAll(
        stop,
        on(canvas, "blur", releaseAll),
        on(window, "blur", releaseAll),
        releaseAll,
        ...(setup.wantsKeys ? [listenToGamepads(canvas, setup.controls, keys)] : []),
      );
    },
    undo: undoAll(
      undoButtons,
      ...undoKeys,
      () => undoBox?.(),
      () => pointer?.undo(),
    ),
  };
}
