import { element, on } from "../../../host/browser/dom.ts";
import type { Box } from "../../../math/box.ts";
import { addPosn, posn, scalePosn, type Posn } from "../../../math/posn.ts";
import { clamp } from "../../../math/range.ts";
import type { Image } from "../../../render/index.ts";
import { labeledBoxes, type LabeledBox } from "../../../render/labels.ts";

/** Says where in the scene the pointer is, and which labelled parts lie there. */
export interface PointerReadout {
  readonly element: HTMLElement;
  show(scene: Image): void;
  /** While the game is paused, the arrow keys move the point, and the part under it is outlined. */
  setPaused(isPaused: boolean): void;
}

const ARROWS: Readonly<Partial<Record<string, Posn>>> = {
  ArrowLeft: posn(-1, 0),
  ArrowRight: posn(1, 0),
  ArrowUp: posn(0, -1),
  ArrowDown: posn(0, 1),
};

/** How far an arrow key moves the point, in pixels. With Shift it moves by one. */
const STRIDE = 10;

const MOST_LABELS = 3;

export function createPointerReadout(
  canvas: HTMLElement,
  size: Pick<Box, "width" | "height">,
): PointerReadout {
  const outline = element("div", { class: "bbd-outline", hidden: "" });
  const dot = element("div", { class: "bbd-dot", hidden: "" });
  const readout = element("div", { class: "bbd-readout", hidden: "" });
  const layer = element("div", { class: "bbd-probe" }, outline, dot, readout);
  layer.style.aspectRatio = `${size.width} / ${size.height}`;
  layer.style.width = `${size.width}px`;
  let point: Posn | undefined;
  let scene: Image | undefined;
  let boxes: readonly LabeledBox[] | undefined;
  let isPaused = false;

  function place(marker: HTMLElement, box: Box): void {
    const percent = (part: number, whole: number): string => `${(100 * part) / whole}%`;
    Object.assign(marker.style, {
      left: percent(box.left, size.width),
      top: percent(box.top, size.height),
      width: percent(box.width, size.width),
      height: percent(box.height, size.height),
    });
  }

  function refresh(): void {
    const at = point;
    outline.hidden = dot.hidden = readout.hidden = true;
    if (at === undefined || scene === undefined) return;
    boxes ??= labeledBoxes(scene);
    const under = boxes.filter(({ box }) => contains(box, at)).reverse();
    const words = under.slice(0, MOST_LABELS).map(showLabel);
    readout.textContent = [`(${at.x}, ${at.y})`, ...words].join("\n");
    readout.classList.toggle("bbd-low", at.y < size.height / 2);
    readout.hidden = false;
    dot.hidden = !isPaused;
    place(dot, { left: at.x, top: at.y, width: 1, height: 1 });
    outline.hidden = !isPaused || under[0] === undefined;
    if (under[0] !== undefined) place(outline, under[0].box);
  }

  function pointAt(next: Posn | undefined, isSpoken = false): void {
    readout.setAttribute("aria-live", isSpoken ? "polite" : "off");
    point = next && posn(within(next.x, size.width), within(next.y, size.height));
    refresh();
  }

  on(canvas, "pointermove", ({ clientX, clientY }) => {
    const { left, top, width } = canvas.getBoundingClientRect();
    pointAt(scalePosn(size.width / (width || 1), posn(clientX - left, clientY - top)));
  });
  on(canvas, "pointerleave", () => pointAt(undefined));
  on(canvas, "blur", () => pointAt(undefined));
  on(canvas, "keydown", (event) => {
    const arrow = ARROWS[event.key];
    if (!isPaused || arrow === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    const move = scalePosn(event.shiftKey ? 1 : STRIDE, arrow);
    pointAt(point ? addPosn(point, move) : posn(size.width / 2, size.height / 2), true);
  });

  return {
    element: layer,
    show(next) {
      [scene, boxes] = [next, undefined];
      if (point !== undefined) refresh();
    },
    setPaused(next) {
      if (next === isPaused) return;
      isPaused = next;
      pointAt(canvas.matches(":hover") ? point : undefined);
    },
  };
}

function within(coordinate: number, length: number): number {
  return clamp(Math.floor(coordinate), 0, Math.max(0, Math.ceil(length) - 1));
}

function contains({ left, top, width, height }: Box, { x, y }: Posn): boolean {
  return x + 1 > left && x < left + width && y + 1 > top && y < top + height;
}

function showLabel({ name, box }: LabeledBox): string {
  const short = (length: number): number => Math.round(10 * length) / 10;
  const [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
  return `${name}: ${short(box.width)} × ${short(box.height)}, centre (${short(x)}, ${short(y)})`;
}
