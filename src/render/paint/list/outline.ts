// Each shape as a path in the scene's coordinates. Canvas and SVG both draw from here, so they agree.
import { addPosn, posn, scalePosn, subtractPosn, type Posn } from "../../../math/posn.ts";
import { atan2Degrees, cosDegrees, sinDegrees } from "../../../math/trigonometry.ts";
import type { Corner } from "../../content.ts";
import { curveControls, edgeControl } from "../../geometry/curve.ts";
import { apply, mirrors } from "../../geometry/matrix.ts";
import { wedgeMatrix } from "../../geometry/view.ts";
import { piecesOf, tracePiece } from "./glyph-outline.ts";
import type { Path, Placement } from "./placement.ts";

/** An ellipse by its centre and the moves to its rim at 0 and at 90 degrees. */
interface Oval {
  readonly center: Posn;
  readonly first: Posn;
  readonly second: Posn;
}

/** Less than this many pixels is a rounding error. */
const ROUNDING = 1e-9;

/** A round pen leaves a dot where a shape has no size, but a canvas skips a line with no length. */
const SHORTEST_LINE = 0.01;

/** Adds a shape's outline to a path. */
export function trace(placement: Placement, path: Path, snap = snapOf(placement)): void {
  const { shape, width, height, view } = placement;
  if (shape.kind === "bitmap") return;
  const { a, b, c, d } = view.matrix;
  const place = ({ x, y }: Posn): Posn =>
    snap(posn(placement.x + (a * x + c * y), placement.y + (b * x + d * y)));
  const dot = shape.ink.stroke && onlyPoint(placement);
  if (dot !== undefined) {
    if (shape.ink.stroke?.cap !== "round") return;
    const { x, y } = place(dot);
    path.moveTo(x, y);
    path.lineTo(x + SHORTEST_LINE, y);
    return;
  }
  switch (shape.kind) {
    case "rectangle":
      tracePolygon(
        path,
        [posn(0, 0), posn(width, 0), posn(width, height), posn(0, height)].map(place),
        1,
      );
      break;
    case "polygon": {
      const corners = shape.corners.map((corner) =>
        isSharp(corner) ? place(corner) : { ...corner, ...place(corner) },
      );
      tracePolygon(path, corners, mirrors(view.matrix) ? -1 : 1);
      break;
    }
    case "line": {
      const [from, to] = [place(shape.from), place(shape.to)];
      path.moveTo(from.x, from.y);
      if (shape.bends === undefined) path.lineTo(to.x, to.y);
      else curveTo(path, ...curveControls(from, to, shape.bends, view.turn), to);
      break;
    }
    case "ellipse": {
      const oval = ovalOf(placement, snap);
      path.moveTo(oval.center.x + oval.first.x, oval.center.y + oval.first.y);
      traceArc(path, oval, 360);
      break;
    }
    case "wedge": {
      const matrix = wedgeMatrix(view, shape.degrees);
      const center = place(shape.center);
      const [first, second] = [apply(matrix, shape.radius, 0), apply(matrix, 0, -shape.radius)];
      path.moveTo(center.x, center.y);
      path.lineTo(center.x + first.x, center.y + first.y);
      traceArc(path, { center, first, second }, shape.degrees);
      break;
    }
    case "text":
      for (const piece of piecesOf(shape)) tracePiece(placement, shape, piece, path);
  }
}

/** The points that a thin outline would move to the middles of pixels. */
export function snappedPoints(placement: Placement): readonly Posn[] {
  const points: Posn[] = [];
  const skip = (): void => undefined;
  const nowhere = { moveTo: skip, lineTo: skip, bezierCurveTo: skip, closePath: skip };
  function note(point: Posn): Posn {
    points.push(point);
    return point;
  }
  if (snapOf(placement) !== unmoved) trace(placement, nowhere, note);
  return points;
}

/** Do straight edges meet at this corner? */
export function isSharp({ before, after }: Corner): boolean {
  return before === undefined && after === undefined;
}

/** Where a shape is, if it has shrunk to a point. */
function onlyPoint({ shape, width, height }: Placement): Posn | undefined {
  const points =
    shape.kind === "line"
      ? [shape.from, shape.to]
      : shape.kind === "polygon"
        ? shape.corners
        : [posn(0, 0), posn(width, height)];
  const [first] = points;
  return points.every(({ x, y }) => x === first?.x && y === first.y) ? first : undefined;
}

function snapOf({ shape }: Placement): (point: Posn) => Posn {
  return shape.kind !== "bitmap" && shape.ink.stroke?.snaps ? toPixelCenter : unmoved;
}

function unmoved(point: Posn): Posn {
  return point;
}

function toPixelCenter({ x, y }: Posn): Posn {
  return posn(Math.floor(x + ROUNDING) + 0.5, Math.floor(y + ROUNDING) + 0.5);
}

/** `sign` is −1 in a mirror, where each corner's bends go the other way. */
function tracePolygon(path: Path, corners: readonly Corner[], sign: number): void {
  corners.forEach((from, index) => {
    const to = corners[(index + 1) % corners.length] ?? from;
    if (index === 0) path.moveTo(from.x, from.y);
    if (from.after || to.before) {
      curveTo(
        path,
        edgeControl(from, to, from.after, sign),
        edgeControl(to, from, to.before, sign),
        to,
      );
    } else if (index < corners.length - 1) path.lineTo(to.x, to.y);
  });
  path.closePath();
}

/** An ellipse by its axes. Dashes run clockwise, from the axis that points right or up and right. */
export function ovalOf(placement: Placement, snap = snapOf(placement)): Oval {
  const { width, height, view } = placement;
  const center = addPosn(placement, apply(view.matrix, width / 2, height / 2));
  const [u, v] = [apply(view.matrix, width / 2, 0), apply(view.matrix, 0, height / 2)];
  const reach = ({ x, y }: Posn): number =>
    Math.sqrt((u.x * x + u.y * y) ** 2 + (v.x * x + v.y * y) ** 2);
  const lean = u.x * u.y + v.x * v.y;
  if (Math.abs(lean) < ROUNDING) {
    const radii = posn(reach(posn(1, 0)), reach(posn(0, 1)));
    const [low, high] = [snap(subtractPosn(center, radii)), snap(addPosn(center, radii))];
    const half = scalePosn(0.5, subtractPosn(high, low));
    return { center: addPosn(low, half), first: posn(half.x, 0), second: posn(0, half.y) };
  }
  const longAxis = atan2Degrees(2 * lean, u.x * u.x + v.x * v.x - u.y * u.y - v.y * v.y) / 2;
  const axisAt = (degrees: number): Posn => {
    const direction = posn(cosDegrees(degrees), sinDegrees(degrees));
    return scalePosn(reach(direction), direction);
  };
  const start = longAxis > 0 ? longAxis - 90 : longAxis;
  return { center, first: axisAt(start), second: axisAt(start + 90) };
}

/** Goes round in Bézier curves of at most a quarter turn each, and closes the path. */
function traceArc(path: Path, { center, first, second }: Oval, degrees: number): void {
  const count = Math.ceil(degrees / 90);
  const step = degrees / count;
  const handle = ((4 / 3) * sinDegrees(step / 4)) / cosDegrees(step / 4);
  const at = (angle: number, along: number): Posn => {
    const [cos, sin] = [cosDegrees(angle), sinDegrees(angle)];
    return addPosn(
      center,
      addPosn(scalePosn(cos - along * sin, first), scalePosn(sin + along * cos, second)),
    );
  };
  for (let done = 0; done < count; done += 1) {
    const end = (done + 1) * step;
    curveTo(path, at(done * step, handle), at(end, -handle), at(end, 0));
  }
  path.closePath();
}

function curveTo(path: Path, first: Posn, second: Posn, end: Posn): void {
  path.bezierCurveTo(first.x, first.y, second.x, second.y, end.x, end.y);
}
