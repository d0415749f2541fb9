// Lines, curves and polygons drawn on an image. `add…` grows the image to hold them, and `scene…`
// cuts them off at its edge.
import type { Posn } from "../../math/posn.ts";
import { expectColor, type ImageColor } from "../color.ts";
import type { Bend } from "../content.ts";
import { boundsOfPoints, union, type Bounds } from "../geometry/bounds.ts";
import { strokedBounds } from "../geometry/curve-bounds.ts";
import { curveControls } from "../geometry/curve.ts";
import { IDENTITY } from "../geometry/matrix.ts";

import { expectImage, picture, type Image, type Picture } from "../image.ts";
import { lineInk, shapeInk, THIN_LINE, type Ink, type Mode } from "../ink.ts";
import type { Pen } from "../pen.ts";
import { expectPoint, looseLine } from "../shapes/line.ts";
import { expectBend, expectCorners, polygonThrough, type PulledPoint } from "../shapes/polygon.ts";
import { drawnWithin, join, pair } from "./join.ts";

/** A curve starts at (x1, y1) heading at angle1, and holds that course longer for a greater pull1. */
type CurveArguments = [
  x1: number,
  y1: number,
  angle1: number,
  pull1: number,
  x2: number,
  y2: number,
  angle2: number,
  pull2: number,
];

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
  return grow(back, looseLine(from, to, lineInk("addLine", color)), boundsOfPoints([from, to]));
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
 * An image with a curve that leaves one point and reaches another at these angles, grown to hold
 * it.
 *
 * @example
 * ```ts
 * const smile = addCurve(circle(25, "solid", "gold"), 12, 30, -60, 0.5, 38, 30, 60, 0.5, "black");
 * checkExpect(imageWidth(smile), 50);
 * ```
 */
export function addCurve(
  image: Image,
  ...rest: [...CurveArguments, color: ImageColor | Pen]
): Image {
  const back = expectImage("addCurve", "the image", image);
  return grow(back, ...readCurve("addCurve", rest, lineInk("addCurve", rest[8])));
}

/**
 * Like `addCurve`, but fills the space between the curve and the straight line joining its ends.
 *
 * @example
 * ```ts
 * const face = circle(25, "solid", "gold");
 * const grin = addSolidCurve(face, 12, 28, -80, 0.7, 38, 28, 80, 0.7, "brown");
 * checkExpect(imageWidth(grin), 50);
 * ```
 */
export function addSolidCurve(
  image: Image,
  ...rest: [...CurveArguments, color: ImageColor]
): Image {
  const back = expectImage("addSolidCurve", "the image", image);
  return grow(back, ...readCurve("addSolidCurve", rest, expectColor("addSolidCurve", rest[8])));
}

/**
 * A scene with a curve like that of `addCurve`, cut off at its edge.
 *
 * @example
 * ```ts
 * const lob = sceneCurve(emptyScene(80, 50), 5, 45, 70, 0.6, 100, 45, -70, 0.6, "red");
 * checkExpect(imageWidth(lob), 80);
 * ```
 */
export function sceneCurve(
  scene: Image,
  ...rest: [...CurveArguments, color: ImageColor | Pen]
): Image {
  const back = expectImage("sceneCurve", "the scene", scene);
  return drawnWithin(back, readCurve("sceneCurve", rest, lineInk("sceneCurve", rest[8]))[0]);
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

function readCurve(
  caller: string,
  [x1, y1, angle1, pull1, x2, y2, angle2, pull2]: [...CurveArguments, unknown],
  ink: Ink,
): [Picture, Bounds] {
  const [from, to] = [expectPoint(caller, "1", x1, y1), expectPoint(caller, "2", x2, y2)];
  const bends: [Bend, Bend] = [
    expectBend(caller, "first", angle1, pull1),
    expectBend(caller, "second", angle2, pull2),
  ];
  const [first, second] = curveControls(from, to, bends, IDENTITY);
  const reach = strokedBounds([from, first, second, to], ink.stroke ?? THIN_LINE);
  return [looseLine(from, to, ink, bends), reach];
}

/** As in Racket, the pinhole keeps its distance from the top left even when that corner moves. */
function grow(back: Picture, front: Picture, reach: Bounds): Picture {
  const box = { left: 0, top: 0, right: back.width, bottom: back.height };
  const { left, top, right, bottom } = union(box, reach);
  const content = pair("layers", front, 0 - left, 0 - top, back, 0 - left, 0 - top);
  return picture(content, right - left, bottom - top, back.baseline - top, back.pinhole);
}
