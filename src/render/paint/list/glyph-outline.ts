import { addPosn, posn, type Posn } from "../../../math/posn.ts";
import type { Text } from "../../content.ts";
import { apply, type Matrix } from "../../geometry/matrix.ts";
import { OUTLINE_UNITS_PER_EM, UNITS_PER_EM, type Glyph } from "../../text/face.ts";
import { layOut, type Piece } from "../../text/layout.ts";
import { movesIn } from "../../text/moves.ts";
import type { Path, Placement } from "./placement.ts";

/** A point of a glyph in ems: on its edge, or pulling a quadratic curve. */
interface GlyphPoint extends Posn {
  readonly pulls: boolean;
}

/** Twelve degrees, about a line this many ems above the baseline, so that a letter stays in place. */
const SLANT = 0.21;
const SLANT_PIVOT = 0.3;

/** In ems. */
const UNDERLINE_DROP = 0.05;
const UNDERLINE_THICKNESS = 0.07;

const contoursByGlyph = new WeakMap<Glyph, readonly (readonly GlyphPoint[])[]>();

/** A text's letters, in their places. */
export function piecesOf({ text, size, face }: Text): readonly Piece[] {
  return layOut(text, size, face).pieces;
}

/** Adds one piece of a placed text to a path: its glyph, if the face has it, and its underline. */
export function tracePiece(placement: Placement, text: Text, piece: Piece, path: Path): void {
  const inScene = ({ x, y }: Posn): Posn => addPosn(placement, apply(placement.view.matrix, x, y));
  if (text.underlined) traceContour(underline(piece, text.size), inScene, path);
  if (piece.glyph === undefined) return;
  const [matrix, origin] = [glyphMatrix(text), glyphOrigin(text, piece, piece.glyph)];
  traceGlyph(piece.glyph, path, ({ x, y }) => inScene(addPosn(origin, apply(matrix, x, y))));
}

/** Adds a glyph to a path, in ems unless `place` says otherwise. */
export function traceGlyph(glyph: Glyph, path: Path, place = (point: Posn): Posn => point): void {
  for (const contour of contoursOf(glyph)) traceContour(contour, place, path);
}

/** Takes a glyph from ems to its text's size and slant. */
export function glyphMatrix({ size, slanted }: Text): Matrix {
  return { a: size, b: 0, c: slanted ? -SLANT * size : 0, d: size };
}

/** Where a glyph starts in its text. Its advance was rounded to whole pixels; it goes in their middle. */
export function glyphOrigin({ size, slanted }: Text, piece: Piece, glyph: Glyph): Posn {
  const left = piece.x + (piece.width - (size * glyph.advance) / UNITS_PER_EM) / 2;
  return posn(slanted ? left - size * SLANT * SLANT_PIVOT : left, piece.y);
}

/** Is this a run of characters that the bundled face lacks, which the system's fonts have to draw? */
export function isBorrowed({ glyph, width }: Piece): boolean {
  return glyph === undefined && width > 0;
}

/** The CSS font for those characters. */
export function borrowedFont({ size, face, slanted }: Text): string {
  return `${slanted ? "italic " : ""}${face.name.endsWith("bold") ? "bold " : ""}${size}px sans-serif`;
}

/** Clockwise like a glyph's outer edge, so that a descender does not cut a hole in it. */
function underline({ x, y, width }: Piece, size: number): readonly GlyphPoint[] {
  const top = y + Math.round(UNDERLINE_DROP * size);
  const bottom = top + Math.max(1, Math.round(UNDERLINE_THICKNESS * size));
  const corners = [posn(x, top), posn(x + width, top), posn(x + width, bottom), posn(x, bottom)];
  return corners.map((corner) => ({ ...corner, pulls: false }));
}

function traceContour(
  points: readonly GlyphPoint[],
  place: (point: Posn) => Posn,
  path: Path,
): void {
  let last = posn(0, 0);
  points.forEach((point, index) => {
    const { x, y } = place(point);
    if (!point.pulls) {
      if (index === 0) path.moveTo(x, y);
      else if (!points[index - 1]?.pulls) path.lineTo(x, y);
      last = posn(x, y);
      return;
    }
    const next = points[(index + 1) % points.length] ?? point;
    const end = place(next.pulls ? posn((point.x + next.x) / 2, (point.y + next.y) / 2) : next);
    // The cubic curve that is the same as this quadratic one.
    const [x1, y1] = [(last.x + 2 * x) / 3, (last.y + 2 * y) / 3];
    path.bezierCurveTo(x1, y1, (end.x + 2 * x) / 3, (end.y + 2 * y) / 3, end.x, end.y);
    last = end;
  });
  path.closePath();
}

function contoursOf(glyph: Glyph): readonly (readonly GlyphPoint[])[] {
  const known = contoursByGlyph.get(glyph);
  if (known !== undefined) return known;
  const contours: GlyphPoint[][] = [];
  let [x, y] = [0, 0];
  for (const { letter, across, down } of movesIn(glyph.outline)) {
    x += across / OUTLINE_UNITS_PER_EM;
    y += down / OUTLINE_UNITS_PER_EM;
    if (letter === "m") contours.push([]);
    contours.at(-1)?.push({ x, y, pulls: letter === "q" });
  }
  contoursByGlyph.set(glyph, contours);
  return contours;
}
