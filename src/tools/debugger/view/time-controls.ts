import { element, on } from "../../../host/browser/dom.ts";
import type { State } from "../protocol.ts";
import { showCount } from "../../../messages/counts.ts";
import type { Send } from "./throttle.ts";
import { button, setAttribute, setAvailable, setText } from "./widgets.ts";

/** The buttons and the slider that move through time. */
export interface TimeControls {
  readonly element: HTMLElement;
  show(state: State): void;
  /** Pauses or plays on, and puts the focus where the next keys are wanted. */
  toggle(): void;
}

const SPEEDS = [
  [1, "Full speed"],
  [0.5, "½ speed"],
  [0.25, "¼ speed"],
  [0.1, "1/10 speed"],
] as const;

export function createTimeControls(send: Send, focusGame: () => void): TimeControls {
  let isMoving = false;
  let canPlay = false;

  function playOrPause(): void {
    if (!isMoving) focusGame();
    send({ kind: isMoving ? "pause" : "play" });
  }

  const main = button("Pause", "Alt+P", playOrPause);
  const back = button("‹ Back", "One step back", () => send({ kind: "back" }));
  const forward = button("Step ›", "One step forwards", () => send({ kind: "forward" }));
  const replay = button("Replay", "Watch the recorded play", () => send({ kind: "replay" }));
  const restart = button("Restart", "Start a new game", () => {
    focusGame();
    send({ kind: "restart" });
  });
  const speeds = SPEEDS.map(([value, words]) => element("option", { value: String(value) }, words));
  const speed = element("select", { "aria-label": "Speed" }, ...speeds);
  const slider = element("input", { type: "range", min: "0", max: "0", "aria-label": "Step" });
  const position = element("span", { class: "bbd-position" });
  main.className = "bbd-main";
  main.setAttribute("aria-keyshortcuts", "Alt+P");

  on(speed, "change", () => send({ kind: "speed", speed: Number(speed.value) }));
  on(slider, "input", () => send({ kind: "seek", step: slider.valueAsNumber }));
  on(slider, "pointerdown", () => send({ kind: "pause" }));
  // The model may be a message behind, so single steps are counted there and not here.
  on(slider, "keydown", (event) => {
    if (event.key !== "ArrowLeft" && event.key !== "ArrowRight") return;
    if (event.altKey || event.metaKey) return;
    event.preventDefault();
    send({ kind: event.key === "ArrowLeft" ? "back" : "forward" });
  });

  return {
    element: element(
      "div",
      { class: "bbd-transport" },
      element("div", { class: "bbd-buttons" }, main, back, forward, replay, speed, restart),
      element("div", { class: "bbd-slider" }, slider, position),
    ),
    show(state) {
      const { mode, step, lastStep } = state;
      isMoving = mode === "playing" || mode === "replaying";
      canPlay = !state.isOver && state.problem === undefined;
      setText(main, isMoving ? "Pause" : step < lastStep ? "Play from here" : "Play");
      setAvailable(main, isMoving || canPlay);
      setAvailable(back, step > 0);
      setAvailable(forward, step < lastStep || canPlay);
      setAvailable(replay, lastStep > 0 && mode !== "replaying");
      if (speed.value !== String(state.speed) && !speed.matches(":focus")) {
        speed.value = String(state.speed);
      }
      setAttribute(slider, "max", String(lastStep));
      if (!slider.matches(":active")) slider.value = String(step);
      setText(position, showPosition(state));
    },
    toggle() {
      if (isMoving) slider.focus({ preventScroll: true });
      if (isMoving || canPlay) playOrPause();
    },
  };
}

function showPosition({ mode, step, lastStep, isOver }: State): string {
  const place = `${showCount(step)} of ${showCount(lastStep)}`;
  if (mode === "seeking") return `Replaying… ${place}`;
  return isOver ? `Game over, step ${place}` : `Step ${place}`;
}
