import { element } from "../../src/host/browser/dom.ts";
import { countOf } from "../../src/messages/counts.ts";
import { showThrown } from "../../src/messages/show-value.ts";
import { readProjectZip } from "../download/read-zip.ts";
import type { Catalog } from "../work/catalog.ts";
import { ENTRY, freeName } from "../work/project.ts";
import type { Saved, Store } from "../work/store.ts";
import { chooserButton } from "./adding.ts";
import { goTo } from "./address.ts";
import { lessonList } from "./lesson-list.ts";
import type { Workspace } from "./workspace.ts";
import { button, closeDialog, notify, openDialog, part } from "./parts.ts";

const BLANK = 'import { circle } from "big-bang-ts";\n\ncircle(40, "solid", "tomato");\n';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** The Open dialog: the student's own work, the lessons and the examples. */
export function offerOpening(workspace: Workspace, store: Store, catalog: Catalog): void {
  const rows = element("ul", { class: "rows" });
  /** What was deleted in this tab keeps its row, with Undo, until the tab closes. */
  const deleted = new Set<Saved>();

  function itemOf(work: Saved): HTMLElement {
    const { identity, project, savedAt, fault } = work;
    const action = (label: string, act: (work: Saved) => void): HTMLElement => {
      const made = element(
        "button",
        { type: "button", title: `${label}: ${project.name}`, "data-work": identity },
        label,
      );
      // Delete and Undo take each other's place, so a double click would press both.
      made.onclick = ({ detail }) => detail > 1 || act(work);
      return made;
    };
    if (deleted.has(work)) {
      const words = element("span", { class: "deleted" }, `“${project.name}” was deleted.`);
      return element("li", {}, words, action("Undo", restore));
    }
    const open = button(project.name, () => workspace.open(latest(work)), { class: "wide" });
    const when = element("small", {}, fault ? "not saved" : WHEN.format(savedAt));
    const isOpen = identity === workspace.saved()?.identity;
    const last = isOpen ? element("small", {}, "open now") : action("Delete", remove);
    return element("li", {}, open, when, last);
  }

  /** Another tab may have changed the work since the list was drawn. */
  function latest(work: Saved): Saved {
    return store.find(work.identity) ?? work;
  }

  function remove(listed: Saved): void {
    const work = latest(listed);
    store.remove(work.id);
    deleted.add(work);
    if (workspace.saved()?.fault === "full") workspace.change({}); // there may be room now
    redraw(work);
  }

  function restore(work: Saved): void {
    deleted.delete(work);
    store.restore(work);
    redraw(work);
  }

  function redraw({ identity }: Saved): void {
    drawRows(store.list().saved);
    const selector = `[data-work="${CSS.escape(identity)}"]`;
    rows.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
  }

  function drawRows(saved: readonly Saved[]): void {
    rows.replaceChildren(
      ...[...saved, ...deleted].sort((a, b) => b.savedAt - a.savedAt).map(itemOf),
    );
  }

  function startBlank(): void {
    const taken = store.list().saved.map(({ project }) => project.name);
    const name = freeName("Untitled", taken, (count) => `Untitled ${count}`);
    workspace.start({ name, files: { [ENTRY]: BLANK }, sprites: {} });
    workspace.change({});
  }

  function show(): void {
    const { saved, unreadable } = store.list();
    const examples = Object.entries(catalog.examples).map(([id, { name }]) =>
      button(name, () => goTo(`#example=${id}`)),
    );
    const notes = [
      saved.length === 0 ? "Whatever you change is saved here by itself." : "",
      unreadable > 0
        ? `${countOf(unreadable, "saved program")} could not be read, and will be left alone.`
        : "",
    ];
    drawRows(saved);
    openDialog(
      "Open",
      element("h3", {}, "Your work"),
      element(
        "div",
        { class: "row" },
        button("New program", startBlank),
        chooserButton("Open a downloaded project…", ".zip", (files) => openZips(workspace, files)),
      ),
      rows,
      element("p", {}, notes.join(" ").trim()),
      element("h3", {}, "Lessons"),
      lessonList(catalog.lessons, saved, workspace.project().lesson),
      element("h3", {}, "Examples"),
      element("div", { class: "choices" }, ...examples),
    );
  }

  part("open").onclick = show;
}

/** Each downloaded project becomes a new piece of work, and the last stays open. */
export async function openZips(workspace: Workspace, files: readonly File[]): Promise<void> {
  closeDialog();
  const faults: string[] = [];
  for (const file of files) {
    try {
      workspace.start(await readProjectZip(file));
      workspace.change({});
    } catch (thrown) {
      faults.push(`${file.name} was not opened: ${showThrown(thrown).replace(/\.?$/, ".")}`);
    }
  }
  if (faults.length > 0) notify("trouble", faults.join(" "));
}
