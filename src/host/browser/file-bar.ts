import { showThrown } from "../../messages/show-value.ts";
import { element, on, undoAll, type Undo } from "./dom.ts";
import { readText } from "./files.ts";
import type { Phase, Setup } from "../host.ts";

/** An opened file goes into the trace, which has a limit of its own. */
const MOST_BYTES = 10_000_000;

/** The Save and Open buttons, as far as the program has `toSave` and `onLoad`. */
export interface FileBar {
  readonly element: HTMLElement;
  enter(phase: Phase): void;
  readonly undo: Undo;
}

export interface FileActions {
  readonly save: () => void;
  readonly hasUnsaved: (() => boolean) | undefined;
  readonly load: (text: string) => void;
  /** Gives the keyboard back to the game. */
  readonly refocus: () => void;
}

/** A file that is dropped on `dropZone` is opened too. */
export function createFileBar(setup: Setup, dropZone: HTMLElement, actions: FileActions): FileBar {
  const save = element("button", { type: "button" }, "Save");
  const open = element("button", { type: "button" }, "Open");
  const chooser = element("input", { type: "file", hidden: "" });
  const notice = element("span", { role: "status" });
  const bar = element("div", { class: "big-bang-files" });
  if (setup.canSave) bar.append(save);
  if (setup.canLoad) bar.append(open, chooser, notice);

  async function openFile(file: File | undefined): Promise<void> {
    if (file === undefined) return;
    try {
      const text = await readText(file, MOST_BYTES);
      notice.textContent = open.disabled
        ? `${file.name} was not opened: the game is not running.`
        : "";
      actions.load(text);
      actions.refocus();
    } catch (thrown) {
      notice.textContent = `${file.name} was not opened: ${showThrown(thrown)}.`;
    }
  }

  const listenToSave = (): Undo =>
    undoAll(
      on(save, "click", (event) => {
        actions.save();
        if (event.detail > 0) actions.refocus(); // someone who tabbed here keeps their place
      }),
      on(window, "beforeunload", (event) => {
        if (bar.isConnected && actions.hasUnsaved?.()) event.preventDefault(); // the browser asks
      }),
    );
  const listenToOpen = (): Undo =>
    undoAll(
      on(open, "click", () => chooser.click()),
      on(chooser, "change", () => {
        void openFile(chooser.files?.[0]);
        chooser.value = ""; // so that the same file can be opened again
      }),
      on(dropZone, "dragover", (event) => event.preventDefault()),
      on(dropZone, "drop", (event) => {
        event.preventDefault();
        void openFile(event.dataTransfer?.files[0]);
      }),
    );

  return {
    element: bar,
    enter(phase) {
      save.disabled = phase === "closed";
      open.disabled = phase !== "playing";
    },
    undo: undoAll(
      ...(setup.canSave ? [listenToSave()] : []),
      ...(setup.canLoad ? [listenToOpen()] : []),
    ),
  };
}
