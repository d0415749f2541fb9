import { element, on } from "../../../host/browser/dom.ts";
import type { EventRow } from "../protocol.ts";
import { showCount } from "../../../messages/counts.ts";
import { createListBox, rowAfterKey } from "./list-box.ts";
import type { Send } from "./throttle.ts";

/** The events around the step on show. Choosing one goes to the world just after it. */
export interface EventList {
  readonly element: HTMLElement;
  show(step: number, rows: readonly EventRow[] | undefined): void;
}

export function createEventList(send: Send): EventList {
  const box = createListBox("Events", "listbox", "option");
  let rows: readonly EventRow[] = [];
  let active = -1;

  function choose(index: number): void {
    const row = rows[index];
    if (row !== undefined) send({ kind: "seek", step: row.last });
  }

  on(box.list, "click", (event) => choose(box.indexOf(event)));
  on(box.list, "keydown", (event) => {
    const index = rowAfterKey(event.key, active, rows.length);
    if (index === undefined) return;
    event.preventDefault();
    // The list holds only the rows nearby, and these two keys mean the whole play.
    if (event.key === "Home") send({ kind: "seek", step: 0 });
    else if (event.key === "End") send({ kind: "seek", step: Number.MAX_SAFE_INTEGER });
    else choose(index);
  });

  return {
    element: box.element,
    show(step, next) {
      if (next === undefined) return;
      rows = next;
      box.fill(rows, (row) => String(row.first), update);
      active = rows.findIndex((row) => step <= row.last);
      box.activate(active, true);
    },
  };
}

function update(item: HTMLElement, { last, text, isFolded }: EventRow): void {
  const step = showCount(last);
  if (item.textContent === `${step} ${text}`) return;
  item.className = isFolded ? "bbd-folded" : "";
  item.title = text;
  item.replaceChildren(element("span", { class: "bbd-step" }, step), ` ${text}`);
}
