import { element } from "../../src/host/browser/dom.ts";
import type { Place } from "../work/project.ts";

/** Is this the compact playground, for a frame in a course page? */
export function isEmbedded(): boolean {
  return document.body.classList.contains("embed");
}

/** An element of page.html. */
export function part(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (found === null) throw new Error(`The page has no element "${id}".`);
  return found;
}

export function button(
  label: string | Node,
  onClick: () => unknown,
  attributes: Readonly<Record<string, string>> = {},
): HTMLButtonElement {
  const made = element("button", { type: "button", ...attributes }, label);
  made.onclick = () => void onClick();
  return made;
}

/** Takes the student to a line of their code. */
export type Visit = (place: Place) => void;

export function placeLink(place: Place, visit: Visit): HTMLElement {
  return button(`${place.file}, line ${place.line}`, () => visit(place), { class: "place" });
}

/** Shows a dialog, in place of any other. Escape closes it too. */
export function openDialog(title: string, ...content: readonly (Node | string)[]): void {
  closeDialog();
  const close = button("✕", closeDialog, { class: "close", "aria-label": "Close" });
  const heading = element("h2", { id: "dialog-title" }, title);
  const dialog = element(
    "dialog",
    { "aria-labelledby": "dialog-title" },
    heading,
    ...content,
    close,
  );
  dialog.onclose = () => dialog.remove();
  document.body.append(dialog);
  dialog.showModal();
}

export function closeDialog(): void {
  const dialog = document.querySelector<HTMLDialogElement>("body > dialog");
  dialog?.close();
  dialog?.remove();
}

/** Says something above the editor until it is dismissed, in place of what was said before. */
export function notify(tone: "news" | "trouble", text: string, ...actions: readonly Node[]): void {
  const close = button("✕", clearNotice, { class: "close", "aria-label": "Dismiss" });
  part("notice").replaceChildren(
    element("div", { class: `banner ${tone}` }, element("span", {}, text), ...actions, close),
  );
}

export function clearNotice(): void {
  part("notice").replaceChildren();
}
