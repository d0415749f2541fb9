import { element, on } from "../../../host/browser/dom.ts";
import { readText } from "../../../host/browser/files.ts";
import { showThrown } from "../../../messages/show-value.ts";
import { MOST_TRACE_CHARACTERS } from "../../../world/trace/parse-trace.ts";
import type { Send } from "./throttle.ts";
import { button } from "./widgets.ts";

/** The buttons that take a play out of the debugger, and bring one in. */
export function createTraceButtons(send: Send, say: (words: string) => void): HTMLElement {
  const chooser = element("input", { type: "file", accept: ".json", hidden: "" });

  async function open(file: File): Promise<void> {
    say("");
    try {
      const text = await readText(file, MOST_TRACE_CHARACTERS);
      send({ kind: "open-trace", name: file.name, text });
    } catch (thrown) {
      say(`${file.name} was not opened: ${showThrown(thrown)}.`);
    }
  }

  on(chooser, "change", () => {
    const file = chooser.files?.[0];
    if (file !== undefined) void open(file);
    chooser.value = ""; // so that the same file can be opened again
  });
  return element(
    "div",
    { class: "bbd-buttons" },
    button("Save trace", "Save the whole play as a file", () => send({ kind: "save-trace" })),
    button("Open trace", "Open a saved play", () => chooser.click()),
    button("Copy as test", "A test of the play up to this step", () =>
      send({ kind: "write-test" }),
    ),
    chooser,
  );
}
