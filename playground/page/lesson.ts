import type { Catalog } from "../work/catalog.ts";
import { goTo } from "./address.ts";
import type { Workspace } from "./workspace.ts";
import { part } from "./parts.ts";

/** A lesson's text beside its code. Without a lesson, the same button starts the first. */
export function showLessons(workspace: Workspace, catalog: Catalog): void {
  const [pane, toggle] = [part("lesson"), part("lesson-toggle")];
  const lessons = new Map(Object.entries(catalog.lessons));
  const [first] = lessons.keys();

  function reveal(isShown: boolean): void {
    pane.hidden = !isShown;
    const hasLesson = pane.childElementCount > 0;
    toggle.textContent = isShown ? "Hide lesson" : hasLesson ? "Show lesson" : "Start lesson 1";
  }

  workspace.subscribe((what) => {
    if (what !== "opened") return;
    const lesson = lessons.get(workspace.project().lesson ?? "");
    pane.innerHTML = lesson?.html ?? "";
    reveal(lesson !== undefined);
    pane.scrollTop = 0;
  });

  toggle.hidden = first === undefined;
  toggle.onclick = () => {
    if (pane.childElementCount > 0) reveal(pane.hidden !== false);
    else goTo(`#lesson=${first ?? ""}`);
  };
}
