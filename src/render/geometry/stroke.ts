import type { View } from "./view.ts";
import type { Stroke } from "../ink.ts";

/** In pen widths. It is the default of both Racket and canvas. */
export const MITER_LIMIT = 10;

/** The length of each dash, in pen widths. */
const DASHES = { solid: [], dot: [1], "short-dash": [2], "long-dash": [4], "dot-dash": [1, 4] };

/** In pixels, so that the gaps of a thin pen still show. */
const THIN_GAP = 4;

/** A pen of width 0 draws one pixel wide at any scale. */
export function widthOf(stroke: Stroke, view: View): number {
  return stroke.width === 0 ? 1 : stroke.width * view.penScale;
}

/** The lengths of dash and gap by turns, as canvas and SVG want them. */
export function dashesOf(stroke: Stroke, view: View): number[] {
  const width = Math.max(1, widthOf(stroke, view));
  return DASHES[stroke.style].flatMap((dash) => [dash * width, width === 1 ? THIN_GAP : 2 * width]);
}

/** How many pixels into its pattern a line starts. */
export function dashOffsetOf(stroke: Stroke): number {
  return stroke.style === "dot-dash" ? 4 : 2;
}

/** The cap by the name that canvas and SVG share. */
export function capOf({ cap }: Stroke): CanvasLineCap {
  return cap === "projecting" ? "square" : cap;
}
