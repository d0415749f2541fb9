import { element } from "../../host/browser/dom.ts";
import { layoutOf, type Size } from "./layout.ts";

/** The part of the page where the panes stand, as large as there is room for. */
export interface Board {
  readonly element: HTMLElement;
  readonly grid: HTMLElement;
  /** Lays the panes out again, after one has come, gone or got its size. */
  readonly arrange: () => void;
  close(): void;
}

/** In pixels: what the chosen pane's outline takes at both sides together. */
const OUTLINES = 6;

/** A narrower pane has room only for its player's number. */
const WIDTH_FOR_WORDS = 70;

/** `sizes` gives that of each pane's scene, where it is known. */
export function createBoard(sizes: () => readonly (Size | undefined)[]): Board {
  const room = element("div"); // unseen, and only there for the stylesheet to give a size
  const grid = element("div", { class: "big-bang-grid" });

  function arrange(): void {
    const scenes = sizes();
    const most = (side: keyof Size): number => Math.max(1, ...scenes.map((it) => it?.[side] ?? 0));
    if (room.clientWidth === 0 || scenes.every((scene) => scene === undefined)) return;
    const { columns, width, enlarged } = layoutOf(
      scenes.length,
      { width: most("width"), height: most("height") },
      { width: room.clientWidth - OUTLINES, height: room.clientHeight },
    );
    grid.classList.toggle("big-bang-enlarged", enlarged !== undefined);
    grid.classList.toggle("big-bang-narrow", width < WIDTH_FOR_WORDS);
    grid.style.setProperty("--columns", String(columns));
    grid.style.setProperty("--pane-width", `${width}px`);
    grid.style.setProperty("--enlarged-width", `${enlarged?.width ?? 0}px`);
    grid.style.setProperty("--enlarged-height", `${enlarged?.height ?? 0}px`);
  }

  // A frame later, since a new layout may bring a scroll bar, and so change the room again.
  const sizing = new ResizeObserver(() => requestAnimationFrame(arrange));
  sizing.observe(room);
  const measured = element("div", { class: "big-bang-space" }, room);
  return {
    element: element("div", { class: "big-bang-board" }, measured, grid),
    grid,
    arrange,
    close: () => sizing.disconnect(),
  };
}
