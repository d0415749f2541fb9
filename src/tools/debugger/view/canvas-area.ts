import { createPageHost } from "../../../host/browser/page-host.ts";
import type { Phase, Setup } from "../../../host/host.ts";
import type { Image } from "../../../render/index.ts";
import { fitStage, type Area } from "./area.ts";
import { createPointerReadout } from "./pointer-readout.ts";
import type { Send } from "./throttle.ts";

/** A game for one, on the same host as under `bigBang`. */
export function createCanvasArea(
  stage: HTMLElement,
  setup: Setup,
  send: Send,
  hasUnsaved: () => boolean,
): Area {
  const host = createPageHost(stage);
  let phase: Phase = "paused";
  let latest: Image | undefined;
  let painted: Image | undefined;
  let words = "";

  // The throttle sends the frames, since a replay needs them even when no input is taken.
  host.open(
    { ...setup, wantsTicks: false, hasSound: false },
    {
      onEvent: (event) => send({ kind: "event", event }),
      onFrame: () => undefined,
      onSave: () => send({ kind: "save-world" }),
      hasUnsaved,
    },
  );
  const canvas = stage.querySelector("canvas") as HTMLCanvasElement;
  const readout = createPointerReadout(canvas, setup.size ?? canvas);
  fitStage(stage, setup.size ?? canvas);
  canvas.after(readout.element);
  host.enter(phase);

  return {
    bar: stage.querySelector(".big-bang-files") as Element,
    show({ state, scene, details }) {
      const isNew = details !== undefined && details.description !== words;
      [latest, words] = [scene ?? latest, details?.description ?? words];
      if (latest === undefined || (latest === painted && !isNew)) return;
      host.show({ scene: latest, isFinal: state.isOver, describe: () => words });
      painted = latest;
      readout.show(latest);
    },
    enter({ mode }) {
      const next = mode === "playing" ? "playing" : "paused";
      readout.setPaused(mode === "paused");
      if (next === phase) return;
      phase = next;
      host.enter(next);
    },
    focus: () => canvas.focus({ preventScroll: true }),
    close: () => host.enter("closed"),
  };
}
