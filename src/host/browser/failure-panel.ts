import { element } from "./dom.ts";
import { download, fileStem } from "./files.ts";

/** Says why the program called `name` stopped, and offers the play that led there. */
export function failurePanel(name: string, message: string, traceFile?: string): HTMLElement {
  const panel = element(
    "div",
    { class: "big-bang-failure", role: "alert" },
    element("strong", {}, "The program stopped because of a mistake."),
    element("p", {}, message),
  );
  if (traceFile !== undefined) {
    const save = element("button", { type: "button" }, "Save the trace");
    save.onclick = () => download(`${fileStem(name)}.trace.json`, traceFile);
    panel.append(save, " It replays this game up to the mistake.");
  }
  return panel;
}
