import type { Posn } from "../../../math/posn.ts";
import type { Shape } from "../../content.ts";
import { IDENTITY, keepsUpright, type Matrix } from "../../geometry/matrix.ts";
import { MITER_LIMIT, widthOf } from "../../geometry/stroke.ts";
import { PLAIN_VIEW } from "../../geometry/view.ts";
import type { Stroke } from "../../ink.ts";
import type { Sheet } from "./bitmap-sheet.ts";
import type { Clip } from "./clip.ts";
import { isSharp, trace } from "./outline.ts";
import type { Placement } from "./placement.ts";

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
  /** Only for a bitmap. */
  sheet: Sheet | undefined;
  /** If there is one, it is copied to the mark's edges, and the shape is not drawn. */
  stamp: Stamp | undefined;
}

/** A picture as pixels of the canvas, whose top left is (x, y) of them from the picture's own. */
export interface Stamp {
  readonly pixels: CanvasImageSource;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** How far past its box, in ems, a text's accents and slanted or borrowed letters may reach. */
export const TEXT_OVERHANG = 0.5;

/** A mark that has yet to be placed and measured. */
export function newMark(shape: Shape): Mark {
  return {
    shape,
    width: 0,
    height: 0,
    x: 0,
    y: 0,
    view: PLAIN_VIEW,
    left: 0,
    top: 0,
    right: 0,
    bottom: 0,
    clip: undefined,
    isBlock: false,
    sheet: undefined,
    stamp: undefined,
  };
}

/** Sets a mark's edges from its placement. It works in place, since every shape of every frame comes here. */
export function measure(mark: Mark): void {
  const { shape, width, height, x, y, view } = mark;
  const { kind } = shape;
  mark.isBlock = kind === "rectangle" && !shape.ink.stroke && keepsUpright(view.matrix);
  switch (kind) {
    case "rectangle":
    case "ellipse":
      fitBox(mark, view.matrix, x, y, width, height);
      break;
    case "bitmap": {
      const { matrix, part, x: left, y: top } = mark.sheet as Sheet;
      fitBox(mark, matrix, left, top, part.right - part.left, part.bottom - part.top);
      return;
    }
    case "text": {
      const { a, b, c, d } = view.matrix;
      const across = TEXT_OVERHANG * shape.size;
      const down = /[^ -~\n]/.test(shape.text) ? across : 0; // ASCII keeps within its line
      const [left, top] = [x - a * across - c * down, y - b * across - d * down];
      fitBox(mark, view.matrix, left, top, width + 2 * across, height + 2 * down);
      break;
    }
    case "polygon":
      if (shape.corners.every(isSharp)) fitPoints(mark, view.matrix, x, y, shape.corners);
      else fitPoints(mark, IDENTITY, 0, 0, controlPoints(mark));
      break;
    case "wedge":
    case "line":
      fitPoints(mark, IDENTITY, 0, 0, controlPoints(mark));
  }
  if (shape.ink.stroke) widen(mark, reachOf(shape.ink.stroke, mark));
}

function fitBox(
  mark: Mark,
  matrix: Matrix,
  x: number,
  y: number,
  width: number,
  height: number,
): void {
  const { a, b, c, d } = matrix;
  mark.left = x + (a < 0 ? a * width : 0) + (c < 0 ? c * height : 0);
  mark.top = y + (b < 0 ? b * width : 0) + (d < 0 ? d * height : 0);
  mark.right = x + (a > 0 ? a * width : 0) + (c > 0 ? c * height : 0);
  mark.bottom = y + (b > 0 ? b * width : 0) + (d > 0 ? d * height : 0);
}

function fitPoints(
  mark: Mark,
  matrix: Matrix,
  x: number,
  y: number,
  points: readonly Posn[],
): void {
  mark.left = mark.top = Infinity;
  mark.right = mark.bottom = -Infinity;
  for (const point of points) {
    const across = x + (matrix.a * point.x + matrix.c * point.y);
    const down = y + (matrix.b * point.x + matrix.d * point.y);
    if (across < mark.left) mark.left = across;
    if (across > mark.right) mark.right = across;
    if (down < mark.top) mark.top = down;
    if (down > mark.bottom) mark.bottom = down;
  }
}

function widen(mark: Mark, reach: number): void {
  mark.left -= reach;
  mark.top -= reach;
  mark.right += reach;
  mark.bottom += reach;
}

/** How far from its path a pen may paint. */
function reachOf(stroke: Stroke, { shape, view }: Placement): number {
  const isBlunt =
    shape.kind === "line" || (shape.kind === "rectangle" && keepsUpright(view.matrix));
  const corner = stroke.join === "miter" && !isBlunt ? MITER_LIMIT : Math.SQRT2;
  return (corner * widthOf(stroke, view)) / 2 + (stroke.snaps ? 1 : 0);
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
