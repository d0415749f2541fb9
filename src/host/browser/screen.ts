import { BigBangError } from "../../messages/errors.ts";
import { posn, type Posn } from "../../math/posn.ts";
import { imageHeight, imageWidth, type Image } from "../../render/index.ts";
import { createPainter } from "../../render/paint/repaint/canvas.ts";
import { element, type Undo } from "./dom.ts";
import type { Setup } from "../host.ts";

/** A canvas that keeps one size in the page, and as many pixels as the display has there. */
export interface Screen {
  readonly canvas: HTMLCanvasElement;
  show(scene: Image): void;
  /** Paints the last scene again from scratch. */
  readonly refresh: () => void;
  /** Frees the memory that only makes the next frame quicker. */
  readonly rest: () => void;
  /** The whole pixel of the scene that lies under a point of the window. */
  toScene(point: Posn): Posn;
}

/** Browsers leave a much larger canvas blank, and say nothing. */
const LONGEST_SIDE = 8192;

/** Keeps a click at exactly 30 from counting as 29.99999. */
const ROUNDING = 1e-3;

/** With no `size`, the screen takes that of its first scene. */
export function createScreen(size: Setup["size"]): Screen {
  const canvas = element("canvas", { tabindex: "0" });
  const context = canvas.getContext("2d");
  if (context === null) throw new BigBangError("bigBang: this browser cannot draw on a canvas.");
  const painter = createPainter(context);
  let { width, height } = size ?? { width: 0, height: 0 };
  let shown: Image | undefined;
  let fittedTo: number | undefined;
  let pixelRatio = 1;

  function fit(): void {
    if (Math.max(width, height) > LONGEST_SIDE) {
      throw new BigBangError(
        `bigBang: the canvas would be ${width} × ${height}, but a side can be at most ` +
          `${LONGEST_SIDE}. Draw a smaller scene, or give the program a smaller size.`,
      );
    }
    fittedTo = devicePixelRatio;
    pixelRatio = Math.min(devicePixelRatio, LONGEST_SIDE / Math.max(width, height));
    canvas.width = Math.max(1, Math.round(width * pixelRatio));
    canvas.height = Math.max(1, Math.round(height * pixelRatio));
    canvas.style.setProperty("--scene-width", String(width));
    canvas.style.setProperty("--scene-height", String(height));
    painter.forget();
  }

  function show(scene: Image): void {
    if (shown === undefined && size === undefined) {
      [width, height] = [imageWidth(scene), imageHeight(scene)];
    }
    if (fittedTo !== devicePixelRatio) fit();
    painter.paint(scene, pixelRatio);
    shown = scene;
  }

  return {
    canvas,
    show,
    refresh() {
      painter.forget();
      if (shown !== undefined) show(shown);
    },
    rest: painter.forget,
    toScene({ x, y }) {
      const outer = canvas.getBoundingClientRect();
      const style = getComputedStyle(canvas);
      const inset = (side: string): number =>
        parseFloat(style.getPropertyValue(`border-${side}-width`)) +
        parseFloat(style.getPropertyValue(`padding-${side}`));
      const zoom = outer.width / canvas.offsetWidth; // not 1 under a CSS transform
      const along = (
        at: number,
        span: number,
        near: string,
        far: string,
        length: number,
      ): number => {
        const fraction = (at - zoom * inset(near)) / (span - zoom * (inset(near) + inset(far)));
        return Number.isFinite(fraction) ? Math.floor(fraction * length + ROUNDING) : 0;
      };
      return posn(
        along(x - outer.left, outer.width, "left", "right", width),
        along(y - outer.top, outer.height, "top", "bottom", height),
      );
    },
  };
}

/** Calls `onChange` when the page is zoomed, or moves to a display of another density. */
export function watchPixelRatio(onChange: () => void): Undo {
  let query: MediaQueryList;
  function watch(): void {
    query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", changed);
  }
  function unwatch(): void {
    query.removeEventListener("change", changed);
  }
  function changed(): void {
    unwatch();
    watch();
    onChange();
  }
  watch();
  return unwatch;
}
