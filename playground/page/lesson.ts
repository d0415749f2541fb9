import type { Catalog } from "../work/catalog.ts";
import type { Store } from "../work/store.ts";
import { goTo } from "./address.ts";
import { lessonList } from "./lesson-list.ts";
import { isEmbedded, openDialog, part } from "./parts.ts";
import type { Workspace } from "./workspace.ts";

/** A lesson's text beside its code. Without a lesson, the same button starts the first. */
export function showLessons(workspace: Workspace, store: Store, catalog: Catalog): void {
  if (isEmbedded()) return; // the course page is the lesson
  const [pane, code, toggle] = [part("lesson"), part("code"), part("lesson-toggle")];
  const lessons = new Map(Object.entries(catalog.lessons));
  const names = [...lessons.keys()];
  const [text, list] = [part("lesson-text"), part("all-lessons")];

  /** On a phone there is room for only one of them. */
  const coversCode = (): boolean => !pane.hidden && pane.offsetLeft === code.offsetLeft;

  function label(): void {
    const hide = coversCode() ? "Show code" : "Hide lesson";
    const show = text.childElementCount > 0 ? "Show lesson" : "Start lesson 1";
    toggle.textContent = pane.hidden ? show : hide;
  }

  function reveal(isShown: boolean): void {
    pane.hidden = !isShown;
    label();
  }

  /** Points Previous or Next at a lesson. At either end of the course it hands on the focus. */
  function point(id: string, name: string | undefined): void {
    const step = part(id) as HTMLButtonElement;
    if (name === undefined && document.activeElement === step) list.focus();
    step.disabled = name === undefined;
    step.title = lessons.get(name ?? "")?.title ?? "";
    step.onclick = () => goTo(`#lesson=${name ?? ""}`);
  }

  workspace.subscribe((what) => {
    if (what !== "opened") return;
    const name = workspace.project().lesson ?? "";
    const lesson = lessons.get(name);
    text.innerHTML = lesson?.html ?? "";
    point("previous-lesson", names[names.indexOf(name) - 1]);
    point("next-lesson", names[names.indexOf(name) + 1]);
    reveal(lesson !== undefined);
    pane.scrollTop = 0;
  });

  list.onclick = () => {
    const choices = lessonList(catalog.lessons, store.list().saved, workspace.project().lesson);
    openDialog("Lessons", choices);
    choices.querySelector<HTMLElement>("[aria-current]")?.focus();
  };
  code.addEventListener("focusin", () => coversCode() && reveal(false));
  addEventListener("resize", label);
  toggle.onclick = () => {
    if (text.childElementCount > 0) reveal(pane.hidden !== false);
    else goTo(`#lesson=${names[0] ?? ""}`);
  };
}
