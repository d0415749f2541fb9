import { posn, type Posn } from "../../../math/posn.ts";
import {
  boundsOfBox,
  boundsOfPoints,
  contains,
  intersection,
  type Bounds,
} from "../../geometry/bounds.ts";
import { IDENTITY, keepsUpright, mirrors, type Matrix } from "../../geometry/matrix.ts";

/** What all the crops around a shape leave visible: a box, or a convex polygon once one has turned. */
export interface Clip extends Bounds {
  /** Clockwise. */
  readonly corners?: readonly Posn[];
}

/** A corner that is outside an edge by less than this many pixels is on it. */
const ROUNDING = 1e-7;

/** What is left of a clip inside one more box. It is the very same clip if nothing was cut off. */
export function narrow(
  clip: Clip,
  matrix: Matrix,
  x: number,
  y: number,
  width: number,
  height: number,
): Clip {
  // Nearly every placeImage is on a scene that the one around it has already clipped to.
  const startsBefore = matrix === IDENTITY && x <= clip.left && y <= clip.top;
  if (startsBefore && x + width >= clip.right && y + height >= clip.bottom) return clip;
  const box = boundsOfBox(matrix, width, height, x, y);
  if (keepsUpright(matrix)) {
    if (contains(box, clip)) return clip;
    if (clip.corners === undefined) return intersection(clip, box);
  }
  return keepWithin(clip, windowOf(matrix, posn(x, y), width, height));
}

/** A box's corners once the matrix has acted on it about its top left, clockwise. */
function windowOf(matrix: Matrix, { x, y }: Posn, width: number, height: number): readonly Posn[] {
  const { a, b, c, d } = matrix;
  const at = (across: number, down: number): Posn =>
    posn(x + a * across + c * down, y + b * across + d * down);
  const window = [at(0, 0), at(width, 0), at(width, height), at(0, height)];
  return mirrors(matrix) ? window.reverse() : window;
}

function keepWithin(clip: Clip, window: readonly Posn[]): Clip {
  const before = cornersOf(clip);
  const corners = edgesOf(window).reduce(keepRightOf, before);
  return corners === before ? clip : { ...boundsOfPoints(corners), corners };
}

export function cornersOf({ left, top, right, bottom, corners }: Clip): readonly Posn[] {
  return corners ?? [posn(left, top), posn(right, top), posn(right, bottom), posn(left, bottom)];
}

function edgesOf(corners: readonly Posn[]): readonly (readonly [Posn, Posn])[] {
  return corners.map((corner, index) => [corner, corners[(index + 1) % corners.length] ?? corner]);
}

/** One step of Sutherland and Hodgman's algorithm: the part of a polygon on the inner side of an edge. */
function keepRightOf(corners: readonly Posn[], [from, to]: readonly [Posn, Posn]): readonly Posn[] {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const depth = ({ x, y }: Posn): number => across * (y - from.y) - down * (x - from.x);
  const slack = ROUNDING * (Math.abs(across) + Math.abs(down));
  if (slack === 0) return [];
  if (corners.every((corner) => depth(corner) >= -slack)) return corners;
  return edgesOf(corners).flatMap(([start, end]) => {
    const kept = depth(start) >= 0 ? [start] : [];
    if (depth(start) >= 0 === depth(end) >= 0) return kept;
    const share = depth(start) / (depth(start) - depth(end));
    return [
      ...kept,
      posn(start.x + share * (end.x - start.x), start.y + share * (end.y - start.y)),
    ];
  });
}
