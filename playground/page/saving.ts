import { element } from "../../src/host/browser/dom.ts";
import { LONGEST_NAME } from "../work/project.ts";
import type { Store } from "../work/store.ts";
import type { Workspace } from "./workspace.ts";
import { button, notify, part } from "./parts.ts";

const FAULTS = {
  full: "Your changes are not being saved, because this browser's storage is full. Delete old work under Open, or download this.",
  blocked:
    "Your work is not being saved, because this browser blocks storage. Download it before you close this tab.",
};

/** The project's name, and whether it is safe. Trouble stays on the page for as long as it lasts. */
export function showSaving(workspace: Workspace, store: Store): void {
  const name = part("name") as HTMLInputElement;
  let [shownFault, lastId]: (string | undefined)[] = [];
  let shownName = "";

  name.maxLength = LONGEST_NAME;
  name.oninput = () => workspace.change({ name: (shownName = name.value.trim() || "Untitled") });

  workspace.subscribe((what) => {
    const [project, saved] = [workspace.project(), workspace.saved()];
    if (what === "changed" && project.name !== shownName && lastId !== undefined) {
      notify(
        "news",
        `Another tab has changed “${shownName}”, so this tab's copy is saved as “${project.name}”.`,
      );
    }
    if (what === "opened" || project.name !== shownName) name.value = shownName = project.name;
    lastId = saved?.id;
    document.title = `${project.name} · big-bang playground`;

    const fault = saved === undefined ? (store.isBlocked() ? "blocked" : undefined) : saved.fault;
    part("saved").textContent = fault ? "Not saved" : saved ? "Saved in this browser" : "";
    part("saved").className = fault ? "failed" : "";
    if (fault === shownFault) return;
    shownFault = fault;
    const download = button("Download", () => part("download").click());
    const banner =
      fault &&
      element("div", { class: "banner trouble" }, element("span", {}, FAULTS[fault]), download);
    part("storage").replaceChildren(banner ?? "");
  });

  addEventListener("beforeunload", (event) => {
    if (store.hasUnsaved()) event.preventDefault();
  });
}
