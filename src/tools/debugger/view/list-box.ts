import { element } from "../../../host/browser/dom.ts";
import { setAttribute } from "./widgets.ts";

/** A scrolling list with one stop in the tab order, and one active row. */
export interface ListBox {
  /** The list under its heading. */
  readonly element: HTMLElement;
  readonly list: HTMLElement;
  /** Keeps the element of each row whose key is unchanged, so that a click on it is not lost. */
  fill<Row>(
    rows: readonly Row[],
    keyOf: (row: Row) => string,
    update: (item: HTMLElement, row: Row) => void,
  ): void;
  activate(index: number, shouldReveal: boolean): void;
  /** The index of the row in which an event happened, or -1. */
  indexOf(event: Event): number;
}

/** Numbers the rows of all lists, since a page may hold several debuggers. */
let rowsMade = 0;

export function createListBox(title: string, role: string, rowRole: string): ListBox {
  const list = element("div", { class: "bbd-list", role, tabindex: "0", "aria-label": title });
  const heading = element("div", { class: "bbd-title", "aria-hidden": "true" }, title);
  let items = new Map<string, HTMLElement>();

  const newItem = (): HTMLElement =>
    element("div", { role: rowRole, id: `bbd-${(rowsMade += 1)}` });

  function reveal({ offsetTop, offsetHeight }: HTMLElement): void {
    // Not scrollIntoView, which would scroll the page as well.
    const lowest = offsetTop + offsetHeight - list.clientHeight;
    if (list.scrollTop > offsetTop) list.scrollTop = offsetTop;
    else if (list.scrollTop < lowest) list.scrollTop = lowest;
  }

  return {
    element: element("div", { class: `bbd-${title.toLowerCase()}` }, heading, list),
    list,
    fill(rows, keyOf, update) {
      const old = items;
      items = new Map(rows.map((row) => [keyOf(row), old.get(keyOf(row)) ?? newItem()]));
      for (const [key, item] of old) if (!items.has(key)) item.remove();
      let next = list.firstElementChild;
      for (const row of rows) {
        const item = items.get(keyOf(row)) as HTMLElement;
        update(item, row);
        if (item === next) next = item.nextElementSibling;
        else list.insertBefore(item, next);
      }
    },
    activate(index, shouldReveal) {
      const rows = [...items.values()];
      const active = rows[index];
      for (const item of rows) setAttribute(item, "aria-selected", String(item === active));
      setAttribute(list, "aria-activedescendant", active?.id);
      if (active !== undefined && shouldReveal) reveal(active);
    },
    indexOf: (event) =>
      [...items.values()].findIndex((item) => item.contains(event.target as Node)),
  };
}

const PAGE = 10;

/** The row that a key leads to, if it is a key that moves through a list. */
export function rowAfterKey(key: string, index: number, count: number): number | undefined {
  const moves: Partial<Record<string, number>> = {
    ArrowUp: -1,
    ArrowDown: 1,
    PageUp: -PAGE,
    PageDown: PAGE,
    Home: -Infinity,
    End: Infinity,
  };
  const move = moves[key];
  return move === undefined ? undefined : Math.max(0, Math.min(count - 1, index + move));
}
