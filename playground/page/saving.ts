import { element } from "../../src/host/browser/dom.ts";
import { LONGEST_NAME } from "../work/project.ts";
import type { Store } from "../work/store.ts";
import { button, isEmbedded, notify, openDialog, part } from "./parts.ts";
import type { Workspace } from "./workspace.ts";

const FAULTS = {
  full: "Your changes are not being saved, because this browser's storage is full. Delete old work under Open, or download this.",
  blocked:
    "Your work is not being saved, because this browser blocks storage. Download it before you close this tab.",
  deleted: "This work was deleted in another tab.",
};

const NOT_KEPT_HERE =
  "This browser does not save your work inside this page. To keep it, go on in the playground.";

const MAY_BE_CLEARED =
  "Your work is saved, but this browser has not promised to keep it. It may clear it when the disk is full, and Safari does after a week without a visit. Download a copy of anything that matters.";

type Fault = keyof typeof FAULTS;

/** The project's name, and whether it is safe. Trouble stays on the page for as long as it lasts. */
export function showSaving(workspace: Workspace, store: Store): void {
  let shownFault: Fault | undefined;
  let persistence: Promise<boolean> | undefined;
  let isDeleted = false;

  function faultOf(): Fault | undefined {
    const saved = workspace.saved();
    if (saved !== undefined) return isDeleted ? "deleted" : saved.fault;
    // A course page with ten embeds should not open with ten warnings.
    return store.isBlocked() && !isEmbedded() ? "blocked" : undefined;
  }

  function bannerOf(fault: Fault): HTMLElement {
    const [text, action] =
      fault === "deleted"
        ? [FAULTS.deleted, button("Save it again", () => workspace.change({}))]
        : isEmbedded()
          ? [NOT_KEPT_HERE, ""]
          : [FAULTS[fault], downloadButton()];
    return element("div", { class: "banner trouble" }, element("span", {}, text), action);
  }

  function show(): void {
    const fault = faultOf();
    const isSaved = fault === undefined && workspace.saved() !== undefined;
    if (isSaved) part("saved").replaceChildren("Saved", element("span", {}, " in this browser"));
    else part("saved").textContent = fault ? "Not saved" : "";
    part("saved").className = fault ? "failed" : "";
    if (fault !== shownFault) part("storage").replaceChildren(fault ? bannerOf(fault) : "");
    shownFault = fault;
  }

  /** Firefox puts the question to the student, so it waits until there is something to keep. */
  function askToPersist(): void {
    if (persistence !== undefined || workspace.saved() === undefined) return;
    persistence = isPersistent();
    void persistence.then((isGiven) => (part("for-now").hidden = isGiven));
  }

  function checkStillSaved(): void {
    const saved = workspace.saved();
    isDeleted = saved !== undefined && store.find(saved.identity) === undefined;
    show();
  }

  showName(workspace);
  workspace.subscribe((what) => {
    isDeleted = false;
    if (what === "opened") checkStillSaved();
    else {
      askToPersist();
      show();
    }
  });
  part("for-now").onclick = () =>
    openDialog("Keep a copy", element("p", {}, MAY_BE_CLEARED), downloadButton());
  addEventListener("storage", ({ newValue }) => {
    if (newValue === null || isDeleted) checkStillSaved();
  });
  addEventListener("pageshow", checkStillSaved); // a page that Back brings back has heard nothing
  addEventListener("beforeunload", (event) => {
    if (store.hasUnsaved() || isDeleted) event.preventDefault();
  });
}

function showName(workspace: Workspace): void {
  const input = part("name") as HTMLInputElement;
  let [shown, wasSaved] = ["", false];

  input.maxLength = LONGEST_NAME;
  input.oninput = () => workspace.change({ name: (shown = input.value.trim() || "Untitled") });
  workspace.subscribe((what) => {
    const { name } = workspace.project();
    if (what === "changed" && name !== shown && wasSaved) {
      notify(
        "news",
        `Another tab has changed “${shown}”, so this tab's copy is saved as “${name}”.`,
      );
    }
    if (what === "opened" || name !== shown) input.value = shown = name;
    wasSaved = workspace.saved() !== undefined;
    document.title = `${name} · big-bang playground`;
  });
}

function downloadButton(): HTMLElement {
  return button("Download", () => part("download").click());
}

async function isPersistent(): Promise<boolean> {
  try {
    // An embed does not ask, since the question would seem to come from the course page.
    return await (isEmbedded() ? navigator.storage.persisted() : navigator.storage.persist());
  } catch {
    return false; // a page that is served without https cannot ask
  }
}
