// Values in the stepper's dialog: a long record is folded, and an image is a picture.
import { element } from "../../../src/host/browser/dom.ts";
import { countOf } from "../../../src/messages/counts.ts";
import { button } from "../../page/parts.ts";
import type { Snapshot } from "../../runner/snapshot.ts";
import type { Code, Shape, ShapeGroup } from "../protocol.ts";

/** A value of more characters than this is folded. */
const LONGEST_OPEN = 44;
const LONGEST_SUMMARY = 28;

/** How many characters a picture counts as. */
const PICTURE_WIDTH = 6;

/** A larger picture is shown small until it is pressed. In pixels. */
const THUMBNAIL = 64;

/** Remembers what is unfolded, so that a name's value stays open from one step to the next. */
export interface Folds {
  readonly open: Set<string>;
  readonly path: string;
}

export function nodesOfCode(code: Code, folds?: Folds): readonly (Node | string)[] {
  return code.map((piece) =>
    typeof piece === "string"
      ? piece
      : element("span", { class: piece.isNew ? "value new" : "value" }, nodeOf(piece.value, folds)),
  );
}

function nodeOf(shape: Shape, folds?: Folds): Node | string {
  if (typeof shape === "string") return shape;
  if ("pixels" in shape) return pictureOf(shape);
  if (widthOf(shape) > LONGEST_OPEN) return foldOf(shape, folds);
  const items = shape.items.flatMap((item, index) => (index > 0 ? [", ", ...item] : item));
  return element("span", {}, shape.open, ...items.map((it) => nodeOf(it)), shape.close);
}

function widthOf(shape: Shape): number {
  if (typeof shape === "string") return shape.length;
  if ("pixels" in shape) return PICTURE_WIDTH;
  let width = shape.open.length + shape.close.length;
  for (const item of shape.items) {
    if (width > LONGEST_OPEN) break;
    width += item.reduce((sum, piece) => sum + widthOf(piece), ", ".length);
  }
  return width;
}

/** How a record begins, or how long a list is. */
function summaryOf({ open, items, close }: ShapeGroup): string {
  if (close !== " }") {
    const isCut = items.at(-1)?.[0] === "…";
    return `${open}${isCut ? "over " : ""}${countOf(items.length - Number(isCut), "item")}${close}`;
  }
  const brief = (piece: Shape): string => {
    if (typeof piece === "string") return piece.length > LONGEST_SUMMARY ? "…" : piece;
    return "pixels" in piece ? "…" : `${piece.open.trim()}…${piece.close.trim()}`;
  };
  const fields: string[] = [];
  for (const item of items) {
    const field = item.map(brief).join("");
    if (fields.length > 0 && fields.join(", ").length + field.length > LONGEST_SUMMARY) break;
    fields.push(field);
  }
  return open + [...fields, ...(fields.length < items.length ? ["…"] : [])].join(", ") + close;
}

function foldOf(group: ShapeGroup, folds: Folds = { open: new Set(), path: "" }): HTMLElement {
  const { open, path } = folds;
  const parts = element("span", { class: "parts" });
  const toggle = button(summaryOf(group), () => show(!open.has(path)), { class: "fold" });
  function show(isOpen: boolean): void {
    open[isOpen ? "add" : "delete"](path);
    toggle.setAttribute("aria-expanded", String(isOpen));
    const rows = (isOpen ? group.items : []).map((item, row) =>
      element(
        "span",
        {},
        ...item.map((it, at) => nodeOf(it, { open, path: `${path}/${row}.${at}` })),
      ),
    );
    parts.replaceChildren(...rows);
  }
  show(open.has(path));
  return element("span", { class: "folding" }, toggle, parts);
}

function pictureOf({ pixels, width, height, description }: Snapshot): HTMLElement {
  const canvas = element("canvas", { role: "img", "aria-label": description, title: description });
  [canvas.width, canvas.height] = [pixels.width, pixels.height];
  canvas.getContext("2d")?.drawImage(pixels, 0, 0);
  const zoom = Math.min(1, THUMBNAIL / height, (2 * THUMBNAIL) / width);
  canvas.style.width = `${width * zoom}px`;
  if (zoom === 1) return canvas;
  const toggle = button(canvas, flip, { class: "thumbnail", "aria-expanded": "false" });
  function flip(): void {
    const isOpen = toggle.getAttribute("aria-expanded") === "false";
    toggle.setAttribute("aria-expanded", String(isOpen));
    canvas.style.width = `${isOpen ? width : width * zoom}px`;
  }
  return toggle;
}
