import { element, on } from "../../../host/browser/dom.ts";
import { imageHeight, imageWidth, type Image } from "../../../render/index.ts";
import { createPainter } from "../../../render/paint/repaint/canvas.ts";
import type { WorldRow } from "../protocol.ts";
import { createListBox, rowAfterKey } from "./list-box.ts";
import type { Send } from "./throttle.ts";
import { setAttribute } from "./widgets.ts";

/** The world as an outline, with what the step changed marked. */
export interface WorldTree {
  readonly element: HTMLElement;
  show(rows: readonly WorldRow[]): void;
}

/** The longer side of an image's thumbnail, in pixels. */
const THUMBNAIL = 36;

/** Deeper rows are indented no further, so that a long linked list stays in view. */
const DEEPEST_INDENT = 12;

export function createWorldTree(send: Send): WorldTree {
  const box = createListBox("World", "tree", "treeitem");
  const shown = new WeakMap<HTMLElement, WorldRow>();
  let rows: readonly WorldRow[] = [];
  let activeId = "";

  const activeIndex = (): number =>
    Math.max(
      0,
      rows.findIndex((row) => row.id === activeId),
    );

  function activate(index: number): void {
    activeId = rows[index]?.id ?? activeId;
    box.activate(activeIndex(), true);
  }

  function toggle(row: WorldRow | undefined): void {
    if (row?.isOpen !== undefined) send({ kind: "unfold", id: row.id, isOpen: !row.isOpen });
  }

  function update(item: HTMLElement, row: WorldRow): void {
    if (!isSameRow(row, shown.get(item))) drawRow(item, row);
    shown.set(item, row);
  }

  /** Returns false for a key that means nothing here. */
  function obey(key: string, index: number, row: WorldRow): boolean {
    const next = rowAfterKey(key, index, rows.length);
    if (next !== undefined) activate(next);
    else if (key === "Enter" || key === " ") toggle(row);
    else if (key === (row.isOpen === true ? "ArrowLeft" : "ArrowRight")) toggle(row);
    else if (key === "ArrowRight") activate(index + 1);
    else if (key !== "ArrowLeft") return false;
    else activate(rows.findLastIndex(({ depth }, other) => other < index && depth < row.depth));
    return true;
  }

  on(box.list, "click", (event) => {
    const index = box.indexOf(event);
    activate(index);
    toggle(rows[index]);
  });
  on(box.list, "keydown", (event) => {
    const row = rows[activeIndex()];
    if (row !== undefined && obey(event.key, activeIndex(), row)) event.preventDefault();
  });

  return {
    element: box.element,
    show(next) {
      rows = next;
      box.fill(rows, (row) => row.id, update);
      box.activate(activeIndex(), false);
    },
  };
}

function isSameRow(row: WorldRow, other: WorldRow | undefined): boolean {
  return Object.entries(row).every(([field, value]) => other?.[field as keyof WorldRow] === value);
}

function drawRow(item: HTMLElement, row: WorldRow): void {
  const { depth, name, text, isOpen, change, was, picture } = row;
  setAttribute(item, "aria-level", String(depth + 1));
  setAttribute(item, "aria-expanded", isOpen?.toString());
  setAttribute(item, "data-change", change);
  item.style.setProperty("--depth", String(Math.min(depth, DEEPEST_INDENT)));
  // The mark is in words as well as in colour. A changed record leaves the showing to its fields.
  const mark = was === undefined ? change : `was ${was}`;
  const markClass = mark === "changed" ? "bbd-unseen" : "bbd-was";
  item.replaceChildren(
    element("span", { class: "bbd-name" }, text === "" ? name : `${name}: `),
    ...(picture === undefined ? [] : [thumbnail(picture)]),
    element("span", { class: isOpen === undefined ? "bbd-value" : "bbd-summary" }, text),
    ...(mark === undefined ? [] : [" ", element("span", { class: markClass }, mark)]),
  );
}

function thumbnail(picture: Image): HTMLElement {
  const [width, height] = [imageWidth(picture), imageHeight(picture)];
  const shrink = Math.min(1, THUMBNAIL / Math.max(width, height));
  const canvas = element("canvas", { "aria-hidden": "true" });
  canvas.width = Math.ceil(width * shrink * devicePixelRatio);
  canvas.height = Math.ceil(height * shrink * devicePixelRatio);
  canvas.style.width = `${width * shrink}px`;
  try {
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    createPainter(context).paint(picture, shrink * devicePixelRatio);
  } catch {
    canvas.hidden = true; // it has too many parts to paint, and the row still gives its size
  }
  return canvas;
}
