/** A font's outlines, as scripts/fonts/build.ts writes them. Lengths are in `UNITS_PER_EM`. */
export interface Face {
  readonly name: string;
  readonly ascent: number;
  readonly descent: number;
  /** A line for each glyph: its character or `NEXT`, its advance, and then its outline. */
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

/** Stands for the character whose code follows the last line's. It gzips to less than an accented letter. */
export const NEXT = "\t";

const tables = new WeakMap<Face, ReadonlyMap<string, Glyph>>();

/** A face's glyphs, by character. */
export function glyphsOf(face: Face): ReadonlyMap<string, Glyph> {
  const table = tables.get(face) ?? readGlyphs(face.glyphs);
  tables.set(face, table);
  return table;
}

function readGlyphs(lines: string): ReadonlyMap<string, Glyph> {
  let code = 0;
  return new Map(
    lines.split("\n").map((line) => {
      code = line.startsWith(NEXT) ? code + 1 : line.charCodeAt(0);
      const outline = line.slice(1).replace(/^\d+/, "");
      return [String.fromCharCode(code), { advance: parseInt(line.slice(1), 10), outline }];
    }),
  );
}
