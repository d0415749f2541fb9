// Each shape as a path in the scene's coordinates. Canvas and SVG both draw from here, so they agree.
import { addPosn, posn, scalePosn, subtractPosn, type Posn } from "../../math/posn.ts";
import { cosDegrees, sinDegrees } from "../../math/trigonometry.ts";
import type { Corner } from "../content.ts";
import { curveControls, edgeControl } from "../geometry/curve.ts";
import { apply, mirrors } from "../geometry/matrix.ts";
import { traceText } from "./glyph-outline.ts";
import type { Placement } from "./mark.ts";

/** The part of a canvas that takes a path. */
export type Path = Pick<CanvasPath, "moveTo" | "lineTo" | "bezierCurveTo" | "closePath">;

/** An ellipse by its centre and the moves to its rim at 0 and at 90 degrees. */
interface Oval {
  readonly center: Posn;
  readonly first: Posn;
  readonly second: Posn;
}

/** Less than this many pixels is a rounding error. */
const ROUNDING = 1e-9;

/** Adds a shape's outline to a path. */
export function trace(placement: Placement, path: Path): void {
  const { shape, width, height, view } = placement;
  if (shape.kind === "bitmap") return;
  const snap = shape.ink.stroke?.snaps ? toPixelCenter : (point: Posn): Posn => point;
  const inScene = ({ x, y }: Posn): Posn => addPosn(placement, apply(view.matrix, x, y));
  const place = (point: Posn): Posn => snap(inScene(point));
  switch (shape.kind) {
    case "rectangle": {
      const corners = [posn(0, 0), posn(width, 0), posn(width, height), posn(0, height)];
      return tracePolygon(path, corners.map(place), 1);
    }
    case "polygon": {
      const corners = shape.corners.map((corner) => ({ ...corner, ...place(corner) }));
      return tracePolygon(path, corners, mirrors(view.matrix) ? -1 : 1);
    }
    case "line": {
      const [from, to] = [place(shape.from), place(shape.to)];
      path.moveTo(from.x, from.y);
      if (shape.bends === undefined) return path.lineTo(to.x, to.y);
      return curveTo(path, ...curveControls(from, to, shape.bends, view.turn), to);
    }
    case "ellipse": {
      const oval = ovalOf(placement, snap);
      const start = addPosn(oval.center, oval.first);
      path.moveTo(start.x, start.y);
      return traceArc(path, oval, 360);
    }
    case "wedge": {
      const center = place(shape.center);
      const first = apply(view.matrix, shape.radius, 0);
      path.moveTo(center.x, center.y);
      path.lineTo(center.x + first.x, center.y + first.y);
      return traceArc(
        path,
        { center, first, second: apply(view.matrix, 0, -shape.radius) },
        shape.degrees,
      );
    }
    case "text":
      return traceText(shape, inScene, path);
  }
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

/** Dashes run clockwise, and on a circle they start at three o'clock however it has been turned. */
function ovalOf(placement: Placement, snap: (point: Posn) => Posn): Oval {
  const { width, height, view } = placement;
  const center = addPosn(placement, apply(view.matrix, width / 2, height / 2));
  const first = apply(view.matrix, width / 2, 0);
  const second = apply(view.matrix, 0, mirrors(view.matrix) ? -height / 2 : height / 2);
  const isUpright = Math.abs(first.x * first.y + second.x * second.y) < ROUNDING;
  if (!isUpright || (width !== height && !(first.x > 0))) return { center, first, second };
  const radii = posn(Math.hypot(first.x, second.x), Math.hypot(first.y, second.y));
  const [low, high] = [snap(subtractPosn(center, radii)), snap(addPosn(center, radii))];
  const half = scalePosn(0.5, subtractPosn(high, low));
  return { center: addPosn(low, half), first: posn(half.x, 0), second: posn(0, half.y) };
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
