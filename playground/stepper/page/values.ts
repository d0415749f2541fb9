// Values in the stepper's dialog: a long record is folded, and an image is a picture.
import { element } from "../../../src/host/browser/dom.ts";
import { button } from "../../page/parts.ts";
import type { Snapshot } from "../../runner/protocol.ts";
import type { Code, Shape, ShapeGroup } from "../protocol.ts";

/** A value of more characters than this is folded. */
const LONGEST_OPEN = 44;

/** How many characters a picture counts as. */
const PICTURE_WIDTH = 6;

/** A larger picture is shown small until it is pressed. In pixels. */
const THUMBNAIL = 64;

export function nodesOfCode(code: Code): readonly (Node | string)[] {
  return code.map((piece) =>
    typeof piece === "string"
      ? piece
      : element("span", { class: piece.isNew ? "value new" : "value" }, nodeOf(piece.value)),
  );
}

function nodeOf(shape: Shape): Node | string {
  if (typeof shape === "string") return shape;
  if ("pixels" in shape) return pictureOf(shape);
  if (widthOf(shape) > LONGEST_OPEN) return foldOf(shape);
  const items = shape.items.flatMap((item, index) => (index > 0 ? [", ", ...item] : item));
  return element("span", {}, shape.open, ...items.map(nodeOf), shape.close);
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

/** A record's first names, or how long a list is. */
function summaryOf({ open, items, close }: ShapeGroup): string {
  const isCut = items.at(-1)?.[0] === "…";
  const count = `${isCut ? "over " : ""}${items.length - Number(isCut)} item${items.length === 1 ? "" : "s"}`;
  const names = items.map(([name]) => (typeof name === "string" ? name.replace(/: $/, "") : ""));
  const fields = [...names.slice(0, 2), ...(names.length > 2 ? ["…"] : [])].join(", ");
  return open + (close === " }" ? fields : count) + close;
}

function foldOf(group: ShapeGroup): HTMLElement {
  const parts = element("span", { class: "parts" });
  const toggle = button(summaryOf(group), flip, { class: "fold", "aria-expanded": "false" });
  function flip(): void {
    const isOpen = !parts.hasChildNodes();
    toggle.setAttribute("aria-expanded", String(isOpen));
    const rows = isOpen ? group.items : [];
    parts.replaceChildren(...rows.map((item) => element("span", {}, ...item.map(nodeOf))));
  }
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
