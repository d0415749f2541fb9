import type { Catalog } from "../work/catalog.ts";
import { goTo } from "./address.ts";
import { isEmbedded, part } from "./parts.ts";
import type { Workspace } from "./workspace.ts";

/** A lesson's text beside its code. Without a lesson, the same button starts the first. */
export function showLessons(workspace: Workspace, catalog: Catalog): void {
  if (isEmbedded()) return; // the course page is the lesson
  const [pane, code, toggle] = [part("lesson"), part("code"), part("lesson-toggle")];
  const lessons = new Map(Object.entries(catalog.lessons));
  const [first] = lessons.keys();

  /** On a phone there is room for only one of them. */
  const coversCode = (): boolean => !pane.hidden && pane.offsetLeft === code.offsetLeft;

  function label(): void {
    const hide = coversCode() ? "Show code" : "Hide lesson";
    const show = pane.childElementCount > 0 ? "Show lesson" : "Start lesson 1";
    toggle.textContent = pane.hidden ? show : hide;
  }

  function reveal(isShown: boolean): void {
    pane.hidden = !isShown;
    label();
  }

  workspace.subscribe((what) => {
    if (what !== "opened") return;
    const lesson = lessons.get(workspace.project().lesson ?? "");
    pane.innerHTML = lesson?.html ?? "";
    reveal(lesson !== undefined);
    pane.scrollTop = 0;
  });

  code.addEventListener("focusin", () => coversCode() && reveal(false));
  addEventListener("resize", label);
  toggle.hidden = first === undefined;
  toggle.onclick = () => {
    if (pane.childElementCount > 0) reveal(pane.hidden !== false);
    else goTo(`#lesson=${first ?? ""}`);
  };
}
