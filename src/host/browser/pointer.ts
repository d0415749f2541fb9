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

  function down(event: PointerEvent): void {
    if (!isLive() || event.button !== 0 || dragging !== undefined) return;
    dragging = event.pointerId;
    // The capture brings us the rest of the drag, even from outside the canvas.
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
    report("button-down", event);
  }

  function up(event: PointerEvent): void {
    if (event.pointerId !== dragging) return;
    dragging = undefined;
    report("button-up", event);
  }

  const undo = undoAll(
    on(canvas, "pointerdown", down),
    // While another button is down, a browser reports the main one's press and release as moves.
    on(canvas, "pointermove", (event) => {
      const isDown = event.buttons % 2 === 1;
      if (event.pointerId === dragging) {
        if (isDown) report("drag", event);
        else up(event);
      } else if (isDown && event.button === 0) down(event);
      else hover("move", event);
    }),
    on(canvas, "pointerup", up),
    on(canvas, "pointercancel", (event) => {
      if (event.pointerId === dragging) letGo();
    }),
    on(canvas, "pointerenter", (event) => hover("enter", event)),
    on(canvas, "pointerleave", (event) => hover("leave", event)),
  );
  return { letGo, undo };
}
