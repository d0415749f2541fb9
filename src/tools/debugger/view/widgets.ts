import { element } from "../../../host/browser/dom.ts";

/** A button that stays in the tab order when it is unavailable, so the focus is never lost. */
export function button(words: string, hint: string, action: () => void): HTMLButtonElement {
  const made = element("button", { type: "button", title: hint }, words);
  made.onclick = () => {
    if (made.getAttribute("aria-disabled") !== "true") action();
  };
  return made;
}

export function setAvailable(control: HTMLElement, isAvailable: boolean): void {
  setAttribute(control, "aria-disabled", String(!isAvailable));
}

/** Leaves an unchanged text alone, which spares the layout, a selection and a screen reader. */
export function setText(target: Element, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

/** Sets an attribute, or removes it when there is no value. */
export function setAttribute(target: Element, name: string, value: string | undefined): void {
  if (value === undefined) target.removeAttribute(name);
  else if (target.getAttribute(name) !== value) target.setAttribute(name, value);
}
