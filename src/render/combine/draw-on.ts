// Lines and polygons drawn on an image. `add…` grows the image to hold them, and `scene…` cuts
// them off at its edge.
import type { Posn } from "../../math/posn.ts";
import type { ImageColor } from "../color.ts";
import { boundsOfPoints } from "../geometry/bounds.ts";
import { expectImage, picture, type Image } from "../image.ts";
import { lineInk, shapeInk, type Mode } from "../ink.ts";
import type { Pen } from "../pen.ts";
import { expectPoint, looseLine } from "../shapes/line.ts";
import { expectCorners, polygonThrough, type PulledPoint } from "../shapes/polygon.ts";
import { drawnWithin, grownToHold, join } from "./join.ts";

/**
 * An image with a line from (`x1`, `y1`) to (`x2`, `y2`), grown to hold it.
 *
 * @example
 * ```ts
 * const lollipop = addLine(circle(15, "solid", "hotpink"), 15, 15, 50, 50, "black");
 * checkExpect(imageWidth(lollipop), 50);
 * ```
 */
export function addLine(
  image: Image,
  x1: number,
  y1: number,
  x2: number,
  y2: number,
  color: ImageColor | Pen,
): Image {
  const back = expectImage("addLine", "the image", image);
  const [from, to] = [expectPoint("addLine", "1", x1, y1), expectPoint("addLine", "2", x2, y2)];
  return grownToHold(
    back,
    looseLine(from, to, lineInk("addLine", color)),
    boundsOfPoints([from, to]),
  );
}

/**
 * A scene with a line from (`x1`, `y1`) to (`x2`, `y2`), cut off at its edge.
 *
 * @example
 * ```ts
 * const beam = sceneLine(emptyScene(80, 50), 10, 40, 200, -40, "red");
 * checkExpect(imageWidth(beam), 80);
 * ```
 */
export function sceneLine(
  scene: Image,
  x1: number,
  y1: number,
  x2: number,
  y2: number,
  color: ImageColor | Pen,
): Image {
  const back = expectImage("sceneLine", "the scene", scene);
  const [from, to] = [expectPoint("sceneLine", "1", x1, y1), expectPoint("sceneLine", "2", x2, y2)];
  return drawnWithin(back, looseLine(from, to, lineInk("sceneLine", color)));
}

/**
 * An image with a polygon whose points count from the image's top left, grown to hold it.
 *
 * @example
 * ```ts
 * const roof = [posn(-5, 0), posn(20, -20), posn(45, 0)];
 * const house = addPolygon(rectangle(40, 30, "solid", "tan"), roof, "solid", "firebrick");
 * checkExpect(imageWidth(house), 50);
 * ```
 */
export function addPolygon(
  image: Image,
  points: readonly (Posn | PulledPoint)[],
  mode: Mode,
  color: ImageColor | Pen,
): Image {
  const back = expectImage("addPolygon", "the image", image);
  const corners = expectCorners("addPolygon", points);
  const { left, top } = boundsOfPoints(corners);
  const front = polygonThrough(corners, shapeInk("addPolygon", mode, color));
  return join(front, -left, -top, back, "behind");
}

/**
 * A scene with a polygon whose points count from the scene's top left, cut off at its edge.
 *
 * @example
 * ```ts
 * const peak = [posn(-10, 60), posn(40, 10), posn(100, 60)];
 * const view = scenePolygon(emptyScene(80, 50, "lightblue"), peak, "solid", "slategray");
 * checkExpect(imageWidth(view), 80);
 * ```
 */
export function scenePolygon(
  scene: Image,
  points: readonly (Posn | PulledPoint)[],
  mode: Mode,
  color: ImageColor | Pen,
): Image {
  const back = expectImage("scenePolygon", "the scene", scene);
  const corners = expectCorners("scenePolygon", points);
  const ink = shapeInk("scenePolygon", mode, color);
  return drawnWithin(back, picture({ kind: "polygon", ink, corners }, 0, 0));
}
