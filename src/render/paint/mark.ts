import type { Shape } from "../content.ts";
import { boundsOfBox, boundsOfPoints, moveBounds, type Bounds } from "../geometry/bounds.ts";
import { apply, keepsUpright } from "../geometry/matrix.ts";

import type { View } from "../geometry/view.ts";
import type { Posn } from "../../math/posn.ts";
import { sheetOf } from "./bitmap-sheet.ts";
import type { Clip } from "./clip.ts";
import { trace } from "./outline.ts";
import { MITER_LIMIT, widthOf } from "../geometry/stroke.ts";

/** A shape of this size, with its own top left at (x, y) in the scene. */
export interface Placement {
  shape: Shape;
  width: number;
  height: number;
  x: number;
  y: number;
  view: View;
}

/** One entry of a display list. Its edges hold all that it paints, the pen's width included. */
export interface Mark extends Placement {
  left: number;
  top: number;
  right: number;
  bottom: number;
  /** Only where the shape may cross it. */
  clip: Clip | undefined;
  /** Is it a filled upright rectangle? Then its edges alone say what to fill. */
  isBlock: boolean;
}

/** How far past its box, in ems, a text's accents and slanted or borrowed letters may reach. */
const TEXT_OVERHANG = 0.5;

/** Bounds that hold all that a shape paints. */
export function paintedBounds(placement: Placement): Bounds {
  const { shape, view } = placement;
  const bounds = pathBounds(placement);
  const stroke = shape.kind === "bitmap" ? undefined : shape.ink.stroke;
  if (stroke === undefined) return bounds;
  const isBlunt =
    shape.kind === "line" || (shape.kind === "rectangle" && keepsUpright(view.matrix));
  const corner = stroke.join === "miter" && !isBlunt ? MITER_LIMIT : Math.SQRT2;
  const reach = (corner * widthOf(stroke, view)) / 2 + (stroke.snaps ? 1 : 0);
  const { left, top, right, bottom } = bounds;
  return { left: left - reach, top: top - reach, right: right + reach, bottom: bottom + reach };
}

function pathBounds(placement: Placement): Bounds {
  const { shape, width, height, x, y, view } = placement;
  switch (shape.kind) {
    case "rectangle":
    case "ellipse":
      return boundsOfBox(view.matrix, width, height, x, y);
    case "bitmap": {
      const sheet = sheetOf(placement);
      return boundsOfBox(
        sheet.matrix,
        width + 2 * sheet.border,
        height + 2 * sheet.border,
        sheet.x,
        sheet.y,
      );
    }
    case "text": {
      const margin = TEXT_OVERHANG * shape.size;
      const padded = boundsOfBox(view.matrix, width + 2 * margin, height + 2 * margin, x, y);
      return moveBounds(padded, apply(view.matrix, -margin, -margin));
    }
    case "wedge":
    case "polygon":
    case "line":
      return boundsOfPoints(controlPoints(placement));
  }
}

/** A Bézier curve never leaves the box around its control points. */
function controlPoints(placement: Placement): readonly Posn[] {
  const points: Posn[] = [];
  const add = (x: number, y: number): void => void points.push({ x, y });
  trace(placement, {
    moveTo: add,
    lineTo: add,
    bezierCurveTo(x1, y1, x2, y2, x, y) {
      add(x1, y1);
      add(x2, y2);
      add(x, y);
    },
    closePath: () => undefined,
  });
  return points;
}
