import { posn, type Posn } from "../../math/posn.ts";
import { expectNumber } from "../../messages/arguments.ts";
import type { ImageColor } from "../color.ts";
import type { Line } from "../content.ts";
import { picture, type Image, type Picture } from "../image.ts";
import { lineInk, type Ink } from "../ink.ts";
import type { Pen } from "../pen.ts";

/**
 * A line that goes `x` to the right and `y` down; either may be negative.
 *
 * @example
 * ```ts
 * const slope = line(50, -20, "black");
 * checkExpect(imageWidth(slope), 51);
 * ```
 */
export function line(x: number, y: number, color: ImageColor | Pen): Image {
  const move = expectPoint("line", "", x, y);
  const from = posn(Math.max(0, -move.x), Math.max(0, -move.y));
  const to = posn(Math.max(0, move.x), Math.max(0, move.y));
  const ink = lineInk("line", color);
  return picture({ kind: "line", ink, from, to }, Math.abs(x) + 1, Math.abs(y) + 1);
}

/** A line or curve to lay over another picture, in that picture's coordinates. */
export function looseLine(from: Posn, to: Posn, ink: Ink, bends?: Line["bends"]): Picture {
  return picture({ kind: "line", ink, from, to, ...(bends && { bends }) }, 0, 0);
}

/** Reads two arguments that make a point, such as `x1` and `y1`. */
export function expectPoint(caller: string, suffix: string, x: number, y: number): Posn {
  expectNumber(caller, `x${suffix}`, x);
  expectNumber(caller, `y${suffix}`, y);
  return posn(x, y);
}
