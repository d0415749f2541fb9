import { element } from "../../../host/browser/dom.ts";
import type { Host, Phase, Setup } from "../../../host/host.ts";
import { createPageHost } from "../../../host/browser/page-host.ts";
import type { Image } from "../../../render/index.ts";
import type { State } from "../protocol.ts";
import type { Send } from "./throttle.ts";
import { createPointerReadout, type PointerReadout } from "./pointer-readout.ts";

/** The game itself, on the same host as under `bigBang`. */
export interface GameArea {
  readonly element: HTMLElement;
  open(setup: Setup): void;
  /** Paints a new scene, or the last one. Throws if it cannot. */
  show(scene: Image | undefined, isFinal: boolean, description: string | undefined): void;
  enter(state: State): void;
  hasClock(): boolean;
  readonly focus: () => void;
  close(): void;
}

export function createGameArea(send: Send, hasUnsaved: () => boolean): GameArea {
  const root = element("div", { class: "bbd-stage" });
  let current:
    { setup: Setup; host: Host; canvas: HTMLCanvasElement; readout: PointerReadout } | undefined;
  let phase: Phase = "paused";
  let latest: Image | undefined;
  let painted: Image | undefined;
  let words = "";

  const focus = (): void => current?.canvas.focus({ preventScroll: true });

  function open(setup: Setup): void {
    // Most edits leave the setup alone, and then the canvas keeps the focus and the keys held.
    if (JSON.stringify(setup) === JSON.stringify(current?.setup)) return;
    current?.host.enter("closed");
    root.replaceChildren();
    const host = createPageHost(root);
    // The throttle sends the frames, since a replay needs them even when no input is taken.
    host.open(
      { ...setup, wantsTicks: false },
      {
        onEvent: (event) => send({ kind: "event", event }),
        onFrame: () => undefined,
        onSave: () => send({ kind: "save-world" }),
        hasUnsaved,
      },
    );
    const canvas = root.querySelector("canvas") as HTMLCanvasElement;
    const size = setup.size ?? canvas;
    root.style.setProperty("--game-width", `${size.width}px`);
    root.style.setProperty("--game-shape", String(size.width / Math.max(1, size.height)));
    const readout = createPointerReadout(canvas, size);
    canvas.after(readout.element);
    [current, phase, painted] = [{ setup, host, canvas, readout }, "paused", undefined];
    host.enter(phase);
  }

  return {
    element: root,
    open,
    show(scene, isFinal, description) {
      const isNew = description !== undefined && description !== words;
      [latest, words] = [scene ?? latest, description ?? words];
      if (latest === undefined || (latest === painted && !isNew)) return;
      current?.host.show({ scene: latest, isFinal, describe: () => words });
      painted = latest;
      current?.readout.show(latest);
    },
    enter({ mode }) {
      const next = mode === "playing" ? "playing" : "paused";
      current?.readout.setPaused(mode === "paused");
      if (next === phase) return;
      phase = next;
      current?.host.enter(next);
    },
    hasClock: () => current?.setup.wantsTicks ?? false,
    focus,
    close: () => current?.host.enter("closed"),
  };
}
