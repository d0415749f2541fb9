import { createPath } from "#platform";
import type { Text } from "../../content.ts";
import { apply, compose } from "../../geometry/matrix.ts";
import type { Glyph } from "../../text/face.ts";
import { inReadingOrder, type Piece } from "../../text/layout.ts";
import { useMatrix, usePlainMatrix, type Brush } from "./brush.ts";
import {
  borrowedFont,
  glyphMatrix,
  glyphOrigin,
  isBorrowed,
  piecesOf,
  traceGlyph,
  tracePiece,
} from "../list/glyph-outline.ts";
import { TEXT_OVERHANG, type Mark } from "../list/mark.ts";

/** In ems, so that one path serves every size and there are never more than the fonts have glyphs. */
const paths = new WeakMap<Glyph, Path2D>();

/** A letter at a time, because a canvas may smooth a long path differently from a short one. */
export function drawText(brush: Brush, mark: Mark, text: Text): void {
  const { context } = brush;
  const matrix = compose(mark.view.matrix, glyphMatrix(text));
  for (const piece of piecesOf(text)) {
    if (text.underlined) {
      // One path for both, so that translucent ink is no darker where they cross.
      usePlainMatrix(brush);
      context.beginPath();
      tracePiece(mark, text, piece, context);
      context.fill();
    } else if (piece.glyph !== undefined && piece.glyph.outline !== "") {
      const origin = glyphOrigin(text, piece, piece.glyph);
      const { x, y } = apply(mark.view.matrix, origin.x, origin.y);
      useMatrix(brush, matrix, mark.x + x, mark.y + y);
      context.fill(pathOf(piece.glyph));
    }
    if (isBorrowed(piece)) drawBorrowed(brush, mark, text, piece);
  }
}

function pathOf(glyph: Glyph): Path2D {
  const known = paths.get(glyph);
  if (known !== undefined) return known;
  const path = createPath();
  traceGlyph(glyph, path);
  paths.set(glyph, path);
  return path;
}

/** The system's fonts can pile accents to any height, so these are kept inside the mark's edges. */
function drawBorrowed(brush: Brush, mark: Mark, text: Text, piece: Piece): void {
  const { context } = brush;
  const margin = TEXT_OVERHANG * text.size;
  useMatrix(brush, mark.view.matrix, mark.x, mark.y);
  context.save();
  context.beginPath();
  context.rect(-margin, -margin, mark.width + 2 * margin, mark.height + 2 * margin);
  context.clip();
  context.font = borrowedFont(text);
  context.textAlign = "center";
  // The last argument squeezes it, if need be, into the width that the layout gave it.
  context.fillText(inReadingOrder(piece), piece.x + piece.width / 2, piece.y, piece.width);
  context.restore();
}
