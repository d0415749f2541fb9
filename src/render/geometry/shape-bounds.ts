import { posn, subtractPosn, type Posn } from "../../math/posn.ts";
import { atan2Degrees, cosDegrees, sinDegrees } from "../../math/trigonometry.ts";
import type { Shape } from "../content.ts";
import { boundsOfBox, boundsOfPoints, moveBounds, type Bounds } from "./bounds.ts";
import { apply, type Matrix } from "./matrix.ts";
import { bitmapMatrix, wedgeMatrix, type View } from "./view.ts";

/**
 * The box that Racket gives a shape in this view, with the shape's own top left at (0, 0).
 * It leaves out the pen's width and a curve's bulge.
 */
export function shapeBounds(shape: Shape, width: number, height: number, view: View): Bounds {
  const { matrix } = view;
  const place = ({ x, y }: Posn): Posn => apply(matrix, x, y);
  switch (shape.kind) {
    case "rectangle":
    case "text":
      return boundsOfBox(matrix, width, height);
    case "bitmap":
      return moveBounds(
        boundsOfBox(bitmapMatrix(view), width, height),
        bitmapOrigin(view, width, height),
      );
    case "ellipse":
      return ellipseBounds(matrix, width / 2, height / 2);
    case "wedge":
      return moveBounds(wedgeBounds(shape.radius, shape.degrees, view), place(shape.center));
    case "polygon":
      return boundsOfPoints(shape.corners.map(place));
    case "line":
      return withLastPixel(boundsOfPoints([place(shape.from), place(shape.to)]));
  }
}

/** A line's box includes the pixel at its far end. */
function withLastPixel({ left, top, right, bottom }: Bounds): Bounds {
  return { left, top, right: right + 1, bottom: bottom + 1 };
}

/** Where a bitmap's first pixel goes, so that its middle lands where the view puts it. */
export function bitmapOrigin(view: View, width: number, height: number): Posn {
  const middle = apply(view.matrix, width / 2, height / 2);
  return subtractPosn(middle, apply(bitmapMatrix(view), width / 2, height / 2));
}

/** The bounds of a wedge about its centre. */
export function wedgeBounds(radius: number, degrees: number, view: View): Bounds {
  const matrix = wedgeMatrix(view, degrees);
  // The angles at which the rim is farthest left, right, up or down, if it gets that far round.
  const farthest = [atan2Degrees(-matrix.c, matrix.a), atan2Degrees(-matrix.d, matrix.b)]
    .flatMap((angle) => [angle + 180, (angle + 360) % 360])
    .filter((angle) => angle < degrees);
  const onRim = (angle: number): Posn =>
    apply(matrix, radius * cosDegrees(angle), -radius * sinDegrees(angle));
  return boundsOfPoints([posn(0, 0), ...[0, degrees, ...farthest].map(onRim)]);
}

function ellipseBounds(matrix: Matrix, radiusX: number, radiusY: number): Bounds {
  const { x, y } = apply(matrix, radiusX, radiusY);
  const across = length(matrix.a * radiusX, matrix.c * radiusY);
  const down = length(matrix.b * radiusX, matrix.d * radiusY);
  return { left: x - across, top: y - down, right: x + across, bottom: y + down };
}

function length(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}
