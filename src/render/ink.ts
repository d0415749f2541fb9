import { wrongArgument } from "../messages/arguments.ts";
import { didYouMean, nearestName } from "../messages/nearest-name.ts";
import { expectColor, isByte, OPAQUE, type ImageColor, type Tint } from "./color.ts";
import { expectPen, looksLikePen, type Pen } from "./pen.ts";

/** Filled, only the edge, or filled with an opacity from 0 to 255. */
export type Mode = "solid" | "outline" | number;

/** A pen without its colour. */
export interface Stroke extends Omit<Pen, "color"> {
  /** Does it move to the middles of pixels, so that a thin line is sharp? */
  readonly snaps: boolean;
}

/** How a shape is painted: along its edge if there is a stroke, and otherwise filled. */
export interface Ink extends Tint {
  readonly stroke?: Stroke;
}

export const THIN_LINE: Stroke = {
  width: 0,
  style: "solid",
  cap: "round",
  join: "miter",
  snaps: false,
};
const THIN_OUTLINE: Stroke = { width: 0, style: "solid", cap: "round", join: "miter", snaps: true };

/** Reads the last two arguments of a shape. */
export function shapeInk(caller: string, mode: Mode, color: ImageColor | Pen): Ink {
  if (mode === "outline") return strokeInk(caller, color, THIN_OUTLINE);
  if (mode !== "solid" && !isByte(mode)) {
    const advice = didYouMean(nearestName(String(mode), ["solid", "outline"]));
    const expected = '"solid", "outline" or a whole number from 0 to 255';
    throw wrongArgument(caller, expected, "the mode", mode, advice);
  }
  if (looksLikePen(color)) {
    throw wrongArgument(caller, '"outline"', "the mode that goes with a pen", mode);
  }
  const tint = expectColor(caller, color);
  return mode === "solid" ? tint : { rgb: tint.rgb, alpha: (tint.alpha * mode) / OPAQUE };
}

/** Reads the last argument of a line or a curve. */
export function lineInk(caller: string, color: ImageColor | Pen): Ink {
  return strokeInk(caller, color, THIN_LINE);
}

function strokeInk(caller: string, given: ImageColor | Pen, thin: Stroke): Ink {
  const { rgb, alpha } = expectColor(caller, looksLikePen(given) ? given.color : given);
  if (!looksLikePen(given)) return { rgb, alpha, stroke: thin };
  expectPen(caller, given);
  const { width, style, cap, join } = given;
  return { rgb, alpha, stroke: { width, style, cap, join, snaps: false } };
}
