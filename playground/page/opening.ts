import { element } from "../../src/host/browser/dom.ts";
import { countOf } from "../../src/messages/counts.ts";
import { showThrown } from "../../src/messages/show-value.ts";
import { readProjectZip } from "../download/read-zip.ts";
import type { Catalog } from "../work/catalog.ts";
import { ENTRY, freeName } from "../work/project.ts";
import type { Saved, Store } from "../work/store.ts";
import { chooserButton } from "./adding.ts";
import { goTo } from "./address.ts";
import type { Workspace } from "./workspace.ts";
import { button, closeDialog, notify, openDialog, part } from "./parts.ts";

const BLANK = 'import { circle } from "big-bang-ts";\n\ncircle(40, "solid", "tomato");\n';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** The Open dialog: the student's own work, the lessons and the examples. */
export function offerOpening(workspace: Workspace, store: Store, catalog: Catalog): void {
  function itemOf(work: Saved): HTMLElement {
    const { id, project, savedAt, fault } = work;
    const open = button(project.name, () => workspace.open(project, work), { class: "wide" });
    const when = element("small", {}, fault ? "not saved" : WHEN.format(savedAt));
    const remove = button("Delete", () => {
      if (remove.className === "danger") discard(id);
      else [remove.className, remove.textContent] = ["danger", "Delete for good?"];
    });
    const isOpen = id === workspace.saved()?.id;
    return element("li", {}, open, when, isOpen ? element("small", {}, "open now") : remove);
  }

  function discard(id: string): void {
    store.remove(id);
    if (workspace.saved()?.fault === "full") workspace.change({}); // there may be room now
    show();
  }

  function startBlank(): void {
    const taken = store.list().saved.map(({ project }) => project.name);
    const name = freeName("Untitled", taken, (count) => `Untitled ${count}`);
    workspace.open({ name, files: { [ENTRY]: BLANK }, sprites: {} });
    workspace.change({});
  }

  async function openZip([file]: readonly File[]): Promise<void> {
    if (file === undefined) return;
    closeDialog();
    try {
      workspace.open(await readProjectZip(file));
      workspace.change({});
    } catch (thrown) {
      notify("trouble", `${file.name} was not opened: ${showThrown(thrown).replace(/\.?$/, ".")}`);
    }
  }

  function show(): void {
    const { saved, unreadable } = store.list();
    const lessons = Object.entries(catalog.lessons).map(([id, { title }]) =>
      button(title, () => goTo(`#lesson=${id}`)),
    );
    const examples = Object.entries(catalog.examples).map(([id, { name }]) =>
      button(name, () => goTo(`#example=${id}`)),
    );
    const notes = [
      saved.length === 0 ? "Whatever you change is saved here by itself." : "",
      unreadable > 0
        ? `${countOf(unreadable, "saved program")} could not be read, and will be left alone.`
        : "",
    ];
    openDialog(
      "Open",
      element("h3", {}, "Your work"),
      element(
        "div",
        { class: "row" },
        button("New program", startBlank),
        chooserButton("Open a downloaded project…", ".zip", openZip),
      ),
      element("ul", { class: "rows" }, ...saved.map(itemOf)),
      element("p", {}, notes.join(" ").trim()),
      element("h3", {}, "Lessons"),
      element("div", { class: "choices" }, ...lessons),
      element("h3", {}, "Examples"),
      element("div", { class: "choices" }, ...examples),
    );
  }

  part("open").onclick = show;
}
