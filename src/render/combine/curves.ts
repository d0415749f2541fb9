import type { Posn } from "../../math/posn.ts";
import { expectColor, type ImageColor } from "../color.ts";
import type { Bend } from "../content.ts";
import { strokedBounds } from "../geometry/curve-bounds.ts";
import { curveControls } from "../geometry/curve.ts";
import { IDENTITY } from "../geometry/matrix.ts";
import { expectImage, type Image, type Picture } from "../image.ts";
import { lineInk, THIN_LINE, type Ink } from "../ink.ts";
import type { Pen } from "../pen.ts";
import { expectPoint, looseLine } from "../shapes/line.ts";
import { expectBend } from "../shapes/polygon.ts";
import { drawnWithin, grownToHold } from "./join.ts";

interface Curve {
  readonly from: Posn;
  readonly to: Posn;
  readonly bends: readonly [Bend, Bend];
}

/**
 * An image with a curve that leaves one point and reaches another at these angles, grown to hold
 * it. A greater pull keeps the curve at its angle for longer.
 *
 * @example
 * ```ts
 * const smile = addCurve(circle(25, "solid", "gold"), 12, 30, -60, 0.5, 38, 30, 60, 0.5, "black");
 * checkExpect(imageWidth(smile), 50);
 * ```
 */
export function addCurve(
  image: Image,
  x1: number,
  y1: number,
  angle1: number,
  pull1: number,
  x2: number,
  y2: number,
  angle2: number,
  pull2: number,
  color: ImageColor | Pen,
): Image {
  const back = expectImage("addCurve", "the image", image);
  const curve = expectCurve("addCurve", x1, y1, angle1, pull1, x2, y2, angle2, pull2);
  return withCurve(back, curve, lineInk("addCurve", color));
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
  x1: number,
  y1: number,
  angle1: number,
  pull1: number,
  x2: number,
  y2: number,
  angle2: number,
  pull2: number,
  color: ImageColor,
): Image {
  const back = expectImage("addSolidCurve", "the image", image);
  const curve = expectCurve("addSolidCurve", x1, y1, angle1, pull1, x2, y2, angle2, pull2);
  return withCurve(back, curve, expectColor("addSolidCurve", color));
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
  x1: number,
  y1: number,
  angle1: number,
  pull1: number,
  x2: number,
  y2: number,
  angle2: number,
  pull2: number,
  color: ImageColor | Pen,
): Image {
  const back = expectImage("sceneCurve", "the scene", scene);
  const { from, to, bends } = expectCurve(
    "sceneCurve",
    x1,
    y1,
    angle1,
    pull1,
    x2,
    y2,
    angle2,
    pull2,
  );
  return drawnWithin(back, looseLine(from, to, lineInk("sceneCurve", color), bends));
}

function expectCurve(
  caller: string,
  x1: number,
  y1: number,
  angle1: number,
  pull1: number,
  x2: number,
  y2: number,
  angle2: number,
  pull2: number,
): Curve {
  return {
    from: expectPoint(caller, "1", x1, y1),
    to: expectPoint(caller, "2", x2, y2),
    bends: [
      expectBend(caller, "first", angle1, pull1),
      expectBend(caller, "second", angle2, pull2),
    ],
  };
}

function withCurve(back: Picture, { from, to, bends }: Curve, ink: Ink): Picture {
  const [first, second] = curveControls(from, to, bends, IDENTITY);
  const reach = strokedBounds([from, first, second, to], ink.stroke ?? THIN_LINE);
  return grownToHold(back, looseLine(from, to, ink, bends), reach);
}
