// Racket sizes a curve by the ink that its graphics library would lay down, which is a polygon
// within a tenth of a pixel of the true stroke. Making the same polygon gives the same size.
import { addPosn, distance, posn, scalePosn, subtractPosn, type Posn } from "../../math/posn.ts";
import { atan2Degrees, cosDegrees, sinDegrees } from "../../math/trigonometry.ts";
import type { Stroke } from "../ink.ts";
import { boundsOfPoints, type Bounds } from "./bounds.ts";
import { widthOf } from "./stroke.ts";
import { PLAIN_VIEW } from "./view.ts";

/** A start, two control points and an end. */
export type Bezier = readonly [Posn, Posn, Posn, Posn];

/** A point on a curve, and the unit vector along which the pen is moving there. */
interface Station {
  readonly at: Posn;
  readonly heading: Posn;
}

const TOLERANCE = 0.1;
/** Points are kept to this fraction of a pixel. */
const GRID = 256;
/** Only a curve that is millions of pixels long would need more halvings. */
const MOST_HALVINGS = 12;

/** The box around all the ink of a stroked curve, as if its pen had no gaps. */
export function strokedBounds([a, b, c, d]: Bezier, stroke: Stroke): Bounds {
  const radius = widthOf(stroke, PLAIN_VIEW) / 2;
  const stations = stationsOf([onGrid(a), onGrid(b), onGrid(c), onGrid(d)]);
  const cap = stroke.width <= 1 ? "round" : stroke.cap; // as Racket measures the thinnest pens
  const hasInk = cap === "round" || distance(a, d) > 0;
  return boundsOfPoints(hasInk ? inkOf(stations, radius, cap).map(onGrid) : []);
}

function stationsOf(curve: Bezier): readonly Station[] {
  const [start, first, second, end] = curve;
  const starts = flatPieces(curve, MOST_HALVINGS).map(([at, ...ahead]) => ({
    at,
    heading: headingFrom(at, ahead),
  }));
  return [...starts, { at: end, heading: scalePosn(-1, headingFrom(end, [second, first, start])) }];
}

/** Halves a curve until each piece is as good as straight. */
function flatPieces(curve: Bezier, halvings: number): readonly Bezier[] {
  const [a, b, c, d] = curve;
  if (halvings === 0 || Math.max(gap(b, a, d), gap(c, a, d)) < TOLERANCE) return [curve];
  const [ab, bc, cd] = [between(a, b), between(b, c), between(c, d)];
  const [abc, bcd] = [between(ab, bc), between(bc, cd)];
  const middle = between(abc, bcd);
  return [
    ...flatPieces([a, ab, abc, middle], halvings - 1),
    ...flatPieces([middle, bcd, cd, d], halvings - 1),
  ];
}

/** The corners of the ink along a curve: both edges, the sharp turns and the caps. */
function inkOf(stations: readonly Station[], radius: number, cap: Stroke["cap"]): readonly Posn[] {
  const nib = nibOf(radius);
  const flatness = 1 - TOLERANCE / radius;
  const sidesOf = ({ x, y }: Posn): Posn[] => [
    posn(-radius * y, radius * x),
    posn(radius * y, -radius * x),
  ];
  const turnOf = (before: Posn, after: Posn): Posn[] => {
    if (dot(before, after) >= 2 * flatness * flatness - 1) return [];
    return [
      ...sidesOf(after),
      ...nib.filter((corner) => dot(corner, before) > 0 && dot(corner, after) < 0),
    ];
  };
  const capOf = (outward: Posn): Posn[] => {
    if (cap === "round") return nib.filter((corner) => dot(corner, outward) > 0);
    return cap === "butt"
      ? []
      : sidesOf(outward).map((side) => addPosn(side, scalePosn(radius, outward)));
  };
  return stations.flatMap(({ at, heading }, index) => {
    const next = stations[index + 1]?.heading;
    const arriving = index === 0 ? capOf(scalePosn(-1, heading)) : [];
    const leaving = next ? turnOf(heading, next) : capOf(heading);
    return [...arriving, ...sidesOf(heading), ...leaving].map((corner) => addPosn(at, corner));
  });
}

/** The regular polygon that stands in for a round pen. It has an even number of corners. */
function nibOf(radius: number): readonly Posn[] {
  const cosine = Math.max(0, 1 - TOLERANCE / radius);
  const count = 2 * Math.ceil(180 / atan2Degrees(Math.sqrt(1 - cosine * cosine), cosine));
  return Array.from({ length: count }, (_, index) =>
    scalePosn(radius, posn(cosDegrees((360 * index) / count), sinDegrees((360 * index) / count))),
  );
}

/** The unit vector to the first of these points that is somewhere else. */
function headingFrom(from: Posn, points: readonly Posn[]): Posn {
  const to = points.find((point) => distance(from, point) > 0);
  return to ? scalePosn(1 / distance(from, to), subtractPosn(to, from)) : posn(1, 0);
}

/** How far a point is from the straight piece between two others. */
function gap(point: Posn, start: Posn, end: Posn): number {
  const piece = subtractPosn(end, start);
  const share = dot(subtractPosn(point, start), piece) / dot(piece, piece) || 0;
  return distance(point, addPosn(start, scalePosn(Math.min(1, Math.max(0, share)), piece)));
}

function between(a: Posn, b: Posn): Posn {
  const { x, y } = scalePosn(GRID / 2, addPosn(a, b));
  return posn(Math.floor(x) / GRID, Math.floor(y) / GRID);
}

function onGrid({ x, y }: Posn): Posn {
  return posn(Math.round(x * GRID) / GRID, Math.round(y * GRID) / GRID);
}

function dot(a: Posn, b: Posn): number {
  return a.x * b.x + a.y * b.y;
}
