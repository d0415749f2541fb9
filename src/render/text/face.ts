/** A font's outlines, as scripts/fonts/build.ts writes them. Lengths are in `UNITS_PER_EM`. */
export interface Face {
  readonly name: string;
  readonly ascent: number;
  readonly descent: number;
  /** A line for each glyph: its character, its advance, and then its outline. */
  readonly glyphs: string;
}

/** A character's width and shape. `movesIn` reads the outline. */
export interface Glyph {
  readonly advance: number;
  readonly outline: string;
}

export const UNITS_PER_EM = 2048;

/** Outlines are kept on a coarser grid than advances, since that makes a game smaller to load. */
export const OUTLINE_UNITS_PER_EM = 1024;

const tables = new WeakMap<Face, ReadonlyMap<string, Glyph>>();

/** A face's glyphs, by character. */
export function glyphsOf(face: Face): ReadonlyMap<string, Glyph> {
  const table = tables.get(face) ?? new Map(face.glyphs.split("\n").map(readGlyph));
  tables.set(face, table);
  return table;
}

function readGlyph(line: string): [string, Glyph] {
  const outline = line.slice(1).replace(/^\d+/, "");
  return [line.charAt(0), { advance: parseInt(line.slice(1), 10), outline }];
}
