import type { Shape } from "../../content.ts";
import type { View } from "../../geometry/view.ts";

/** A shape of this size, with its own top left at (x, y) in the scene. */
export interface Placement {
  shape: Shape;
  width: number;
  height: number;
  x: number;
  y: number;
  view: View;
}

/** The part of a canvas that takes a path. */
export type Path = Pick<CanvasPath, "moveTo" | "lineTo" | "bezierCurveTo" | "closePath">;
