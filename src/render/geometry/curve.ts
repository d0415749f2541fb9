import { addPosn, distance, scalePosn, subtractPosn, type Posn } from "../../math/posn.ts";
import { cosDegrees, sinDegrees } from "../../math/trigonometry.ts";
import type { Bend } from "../content.ts";
import { apply, rotation, type Matrix } from "./matrix.ts";

/** The two control points of the Bézier curve between two points, once its angles have turned. */
export function curveControls(
  from: Posn,
  to: Posn,
  [start, end]: readonly [Bend, Bend],
  turn: Matrix,
): readonly [Posn, Posn] {
  const reach = ({ angle, pull }: Bend): Posn =>
    scalePosn(pull * distance(from, to), apply(turn, cosDegrees(angle), -sinDegrees(angle)));
  return [addPosn(from, reach(start)), subtractPosn(to, reach(end))];
}

/** The control point that bends a polygon's edge as it leaves `corner` for `other`. */
export function edgeControl(corner: Posn, other: Posn, bend: Bend | undefined, sign: number): Posn {
  if (bend === undefined) return corner;
  const { x, y } = scalePosn(bend.pull, subtractPosn(other, corner));
  return addPosn(corner, apply(rotation(-sign * bend.angle), x, y));
}
