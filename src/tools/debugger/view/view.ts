// The debugger's view. It knows the program only through reports, and changes it only by commands.
import { element } from "../../../host/browser/dom.ts";
import { download } from "../../../host/browser/files.ts";
import { showThrown } from "../../../messages/show-value.ts";
import type { Command, Report, State, StateReport } from "../protocol.ts";
import { createEventList } from "./event-list.ts";
import { createMessages } from "./messages.ts";
import { createPacer } from "./pacer.ts";
import { createStage } from "./stage.ts";
import { RULES } from "./stylesheet.ts";
import { createTestDialog } from "./test-dialog.ts";
import { createTraceBar } from "./trace-bar.ts";
import { createTransport } from "./transport.ts";
import { createWorldTree } from "./world-tree.ts";

export interface View {
  readonly receive: (report: Report) => void;
  /** For when the model has gone: keeps what is on show, and takes no more input. */
  readonly halt: () => void;
  readonly remove: () => void;
}

/** Adds the game and its panel to the end of `parent`. */
export function createView(parent: Element, sendToModel: (command: Command) => void): View {
  const pacer = createPacer(sendToModel);
  const { send } = pacer;
  const stage = createStage(send);
  const messages = createMessages();
  const transport = createTransport(send, stage.focus);
  const events = createEventList(send);
  const world = createWorldTree(send);
  const dialog = createTestDialog();
  const panel = element(
    "div",
    { class: "bbd-panel" },
    transport.element,
    messages.element,
    element("div", { class: "bbd-lists" }, events.element, world.element),
    createTraceBar(send, messages.say),
  );
  const root = element(
    "section",
    { class: "big-bang-debugger", "aria-label": "Debugger" },
    element("style", {}, RULES),
    stage.element,
    panel,
    dialog.element,
  );
  let isHalted = false;

  function showState({ state: given, scene, details }: StateReport): void {
    const unpainted = paint(given, scene, details?.description);
    const state = { ...given, problem: given.problem ?? unpainted };
    messages.show(state);
    transport.show(state);
    events.show(state.step, details?.events);
    if (details !== undefined) world.show(details.world);
    const isMoving = state.mode === "replaying" || (state.mode === "playing" && stage.hasClock());
    pacer.setTicking(isMoving);
    stage.enter(state);
    if (unpainted !== undefined && isMoving) send({ kind: "pause" });
  }

  /** Returns the reason if the scene cannot be painted, as when it is too large for a canvas. */
  function paint(state: State, scene: StateReport["scene"], words?: string): string | undefined {
    try {
      stage.show(scene, state.isOver, words);
      return undefined;
    } catch (thrown) {
      return showThrown(thrown);
    }
  }

  function halt(): void {
    isHalted = true;
    pacer.stop();
    stage.close();
    panel.inert = true;
  }

  // Before the canvas hears it, so that the shortcut is no part of the game.
  const shortcut = (event: KeyboardEvent): void => {
    if (event.code !== "KeyP" || !event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) transport.toggle();
  };
  root.addEventListener("keydown", shortcut, { capture: true });
  parent.append(root);

  return {
    receive(report) {
      if (isHalted) return;
      switch (report.kind) {
        case "setup":
          stage.open(report.setup);
          break;
        case "state":
          showState(report);
          break;
        case "ready":
          pacer.ready();
          break;
        case "file":
          download(report.name, report.text);
          break;
        case "test":
          dialog.show(report.code);
          break;
      }
    },
    halt,
    remove() {
      halt();
      root.remove();
    },
  };
}
