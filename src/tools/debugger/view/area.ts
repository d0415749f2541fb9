import type { Size } from "../../../together/panes/layout.ts";
import type { State, StateReport } from "../protocol.ts";

/** What stands on the debugger's stage: one player's canvas, or a pane for each of several. */
export interface Area {
  /** Where a mute button goes. */
  readonly bar: Element;
  /** Paints what is new in a report. Throws if it cannot. */
  show(report: StateReport): void;
  enter(state: State): void;
  readonly focus: () => void;
  close(): void;
}

/** Tells the stylesheet how much room the stage would like. */
export function fitStage(stage: HTMLElement, { width, height }: Size): void {
  stage.style.setProperty("--game-width", `${width}px`);
  stage.style.setProperty("--game-shape", String(width / Math.max(1, height)));
}
