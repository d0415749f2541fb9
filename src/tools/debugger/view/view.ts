// The debugger's view. It knows the program only through reports, and changes it only by commands.
import { element } from "../../../host/browser/dom.ts";
import { download } from "../../../host/browser/files.ts";
import { showThrown } from "../../../messages/show-value.ts";
import type { Command, Report, SetupReport, StateReport } from "../protocol.ts";
import { createEventList } from "./event-list.ts";
import { createMessages } from "./messages.ts";
import { createSoundPlayer } from "./sound-player.ts";
import { createThrottle } from "./throttle.ts";
import type { Area } from "./area.ts";
import { createCanvasArea } from "./canvas-area.ts";
import { createPanesArea } from "./panes-area.ts";
import { RULES } from "./stylesheet.ts";
import { createTestDialog } from "./test-dialog.ts";
import { createTraceButtons } from "./trace-buttons.ts";
import { createTimeControls } from "./time-controls.ts";
import { createWorldTree } from "./world-tree.ts";

export interface DebuggerView {
  readonly receive: (report: Report) => void;
  /** For when the model has gone: keeps what is on show, and takes no more input. */
  readonly halt: () => void;
  readonly remove: () => void;
}

const UNSAVED = "Start again? Whatever you have not saved will be lost.";

/** Adds the game and its panel to the end of `parent`, with any buttons of the page's own. */
export function createView(
  parent: Element,
  sendToModel: (command: Command) => void,
  ...buttons: readonly Element[]
): DebuggerView {
  const throttle = createThrottle(sendToModel);
  let hasUnsaved = false;
  const send = (command: Command): void => {
    const discards = command.kind === "restart" && hasUnsaved;
    if (!discards || confirm(UNSAVED)) throttle.send(command);
  };
  const stage = element("div", { class: "bbd-stage" });
  let game: { readonly area: Area; readonly opened: SetupReport } | undefined;
  const player = createSoundPlayer();
  const messages = createMessages();
  const controls = createTimeControls(send, () => game?.area.focus());
  const events = createEventList(send);
  const world = createWorldTree(send);
  const dialog = createTestDialog();
  const traceButtons = createTraceButtons(send, messages.say);
  traceButtons.prepend(...buttons);
  const panel = element(
    "div",
    { class: "bbd-panel" },
    controls.element,
    messages.element,
    element("div", { class: "bbd-lists" }, events.element, world.element),
    traceButtons,
  );
  const root = element(
    "section",
    { class: "big-bang-debugger", "aria-label": "Debugger" },
    element("style", {}, RULES),
    stage,
    panel,
    dialog.element,
  );
  let isHalted = false;

  function open(opened: SetupReport): void {
    // Most edits leave the setup alone, and then the canvas keeps the focus and the keys held.
    if (JSON.stringify(opened) === JSON.stringify(game?.opened)) return;
    const { setup, seats } = opened;
    game?.area.close();
    stage.replaceChildren();
    const area =
      seats === undefined
        ? createCanvasArea(stage, setup, send, () => hasUnsaved)
        : createPanesArea(stage, setup, seats, send);
    game = { area, opened };
    player.open(setup.hasSound, area.bar);
  }

  function showState(report: StateReport): void {
    const { state: given, details, sounds } = report;
    const unpainted = paint(report);
    const state = { ...given, problem: given.problem ?? unpainted };
    hasUnsaved = details?.hasUnsaved ?? hasUnsaved;
    messages.show(state);
    controls.show(state);
    events.show(state.step, details?.events);
    if (details !== undefined) world.show(details.world);
    const hasClock = game?.opened.setup.wantsTicks === true;
    const isMoving = state.mode === "replaying" || (state.mode === "playing" && hasClock);
    throttle.setTicking(isMoving);
    game?.area.enter(state);
    player.show(state, sounds);
    if (unpainted !== undefined && isMoving) send({ kind: "pause" });
  }

  /** Returns the reason if the scene cannot be painted, as when it is too large for a canvas. */
  function paint(report: StateReport): string | undefined {
    try {
      game?.area.show(report);
      return undefined;
    } catch (thrown) {
      return showThrown(thrown);
    }
  }

  function halt(): void {
    isHalted = true;
    throttle.stop();
    game?.area.close();
    player.close();
    panel.inert = true;
  }

  // Before the canvas hears it, so that the shortcut is no part of the game.
  const shortcut = (event: KeyboardEvent): void => {
    if (event.code !== "KeyP" || !event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) controls.toggle();
  };
  root.addEventListener("keydown", shortcut, { capture: true });
  parent.append(root);

  return {
    receive(report) {
      if (isHalted) return;
      switch (report.kind) {
        case "setup":
          open(report);
          break;
        case "state":
          showState(report);
          break;
        case "ready":
          throttle.ready();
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
