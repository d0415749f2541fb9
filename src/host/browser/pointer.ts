import { posn, type Posn } from "../../math/posn.ts";
import { mouse, type MouseAction, type WorldEvent } from "../../world/event.ts";
import { on, undoAll, type Undo } from "./dom.ts";
import type { Screen } from "./screen.ts";

export interface Pointer {
  /** Ends a drag that is under way, as when the game is paused. */
  readonly letGo: () => void;
  readonly undo: Undo;
}

/** Reports the mouse's main button, a pen or the first finger, in the scene's coordinates. */
export function listenToPointer(
  screen: Screen,
  emit: (event: WorldEvent) => void,
  isLive: () => boolean,
): Pointer {
  const { canvas } = screen;
  let dragging: number | undefined;
  let last: Posn = posn(0, 0);

  function report(action: MouseAction, event: PointerEvent): void {
    last = screen.toScene(posn(event.clientX, event.clientY));
    emit(mouse(last.x, last.y, action));
  }

  function letGo(): void {
    if (dragging === undefined) return;
    dragging = undefined;
    emit(mouse(last.x, last.y, "button-up"));
  }

  /** A finger is never over the canvas without touching it, so it does not hover. */
  function hover(action: MouseAction, event: PointerEvent): void {
    if (isLive() && event.pointerType !== "touch") report(action, event);
  }

  const undo = undoAll(
    on(canvas, "pointerdown", (event) => {
      if (!isLive() || event.button !== 0 || dragging !== undefined) return;
      dragging = event.pointerId;
      // The capture brings us the rest of the drag, even from outside the canvas.
      if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
      report("button-down", event);
    }),
    on(canvas, "pointermove", (event) => {
      if (event.pointerId === dragging) report("drag", event);
      else hover("move", event);
    }),
    on(canvas, "pointerup", (event) => {
      if (event.pointerId !== dragging) return;
      dragging = undefined;
      report("button-up", event);
    }),
    on(canvas, "pointercancel", (event) => {
      if (event.pointerId === dragging) letGo();
    }),
    on(canvas, "pointerenter", (event) => hover("enter", event)),
    on(canvas, "pointerleave", (event) => hover("leave", event)),
  );
  return { letGo, undo };
}
