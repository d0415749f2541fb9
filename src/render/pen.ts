import { expectOneOf, wrongArgument } from "../messages/arguments.ts";
import { expectColor, type ImageColor } from "./color.ts";

export const PEN_STYLES = ["solid", "dot", "long-dash", "short-dash", "dot-dash"] as const;
export const PEN_CAPS = ["round", "projecting", "butt"] as const;
export const PEN_JOINS = ["round", "bevel", "miter"] as const;
const WIDEST_PEN = 255;

/** Whether a pen's line is broken, and how. */
export type PenStyle = (typeof PEN_STYLES)[number];
/** The shape of a line's ends. */
export type PenCap = (typeof PEN_CAPS)[number];
/** The shape of an outline's corners. */
export type PenJoin = (typeof PEN_JOINS)[number];

/** How to draw a line or an outline. */
export interface Pen {
  readonly color: ImageColor;
  readonly width: number;
  readonly style: PenStyle;
  readonly cap: PenCap;
  readonly join: PenJoin;
}

/**
 * A pen, which lines and outlines take in place of a colour; width 0 is one pixel at any scale.
 *
 * @example
 * ```ts
 * const dashed = pen("navy", 4, "long-dash", "butt", "miter");
 * const field = rectangle(80, 40, "outline", dashed);
 * checkExpect(dashed.width, 4);
 * ```
 */
export function pen(
  color: ImageColor,
  width: number,
  style: PenStyle,
  cap: PenCap,
  join: PenJoin,
): Pen {
  const made = { color, width, style, cap, join };
  expectPen("pen", made);
  return made;
}

/** Was this meant to be a pen, and not a colour? */
export function looksLikePen(value: unknown): value is Pen {
  return typeof value === "object" && value !== null && "cap" in value;
}

/** Checks each field of a pen, which is plain data and so may have been written by hand. */
export function expectPen(caller: string, { color, width, style, cap, join }: Pen): void {
  expectColor(caller, color);
  if (!Number.isFinite(width) || width < 0 || width > WIDEST_PEN) {
    throw wrongArgument(caller, `a number from 0 to ${WIDEST_PEN}`, "the pen's width", width);
  }
  expectOneOf(caller, "the pen's style", style, PEN_STYLES);
  expectOneOf(caller, "the pen's cap", cap, PEN_CAPS);
  expectOneOf(caller, "the pen's join", join, PEN_JOINS);
}
