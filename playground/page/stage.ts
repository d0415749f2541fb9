import { download } from "../../src/host/browser/files.ts";
import type { Command } from "../../src/tools/debugger/protocol.ts";
import { createView } from "../../src/tools/debugger/view/view.ts";
import { button } from "../../src/tools/debugger/view/widgets.ts";
import { unpackReport, type packReport } from "../../src/tools/debugger/pack-report.ts";
import { createInputGate, type InputGate } from "./input-gate.ts";
import { isEmbedded, part } from "./parts.ts";

/** Where the game and its debugger stand. Without a game, the results have the room. */
export interface Stage {
  begin(send: (command: Command) => void, takesFocus: boolean): void;
  receive(report: ReturnType<typeof packReport>): void;
  /** The game has dealt with one of the commands that were sent. */
  answered(): void;
  /** Keeps the last picture of a game whose sandbox has gone. */
  halt(): void;
  clear(): void;
}

/**
 * A game takes the focus as it opens. It may not take it from an embed's course page, nor from
 * someone who is going through the lessons by the keyboard.
 */
function mustLeaveFocus(): boolean {
  if (isEmbedded()) return !document.hasFocus();
  return document.querySelector("#lesson-steps :focus-visible") !== null;
}

export function createStage(stepThrough: () => void): Stage {
  const home = part("stage");
  let view: ReturnType<typeof createView> | undefined;
  let gate: InputGate | undefined;
  let wantsFocus = false;

  function clear(): void {
    view?.remove();
    view = undefined;
    home.hidden = true;
  }

  return {
    begin(send, takesFocus) {
      clear();
      [home.hidden, wantsFocus] = [false, takesFocus];
      gate = createInputGate(send);
      const hint = "See how your functions worked out this step";
      view = createView(home, gate.send, button("Stepper", hint, stepThrough));
    },
    receive(packed) {
      const report = unpackReport(packed);
      // A pane opens when its player joins, which may be at any step.
      const mayOpen =
        report.kind === "setup" || (report.kind === "state" && report.panes !== undefined);
      const isInBackground = mayOpen && mustLeaveFocus();
      if (isInBackground) [home.inert, wantsFocus] = [true, false];
      // A program may not start a download of its own accord.
      if (report.kind !== "file") view?.receive(report);
      else if (navigator.userActivation.isActive) download(report.name, report.text);
      if (isInBackground) home.inert = false;
      const canvas = wantsFocus ? home.querySelector<HTMLElement>(".big-bang > canvas") : null;
      canvas?.focus({ preventScroll: true });
      wantsFocus &&= canvas === null;
    },
    answered: () => gate?.answered(),
    halt: () => view?.halt(),
    clear,
  };
}
