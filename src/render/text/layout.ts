import { glyphsOf, UNITS_PER_EM, type Face, type Glyph } from "./face.ts";

/** One of the face's glyphs, or a run of characters that it lacks, standing at (x, y). */
export interface Piece {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly glyph: Glyph | undefined;
  readonly characters: string;
}

export interface Layout {
  readonly pieces: readonly Piece[];
  readonly width: number;
  readonly height: number;
  readonly baseline: number;
}

const JOINER = "\u200d";

/** In ems. These ranges are fixed here because engines' own Unicode tables differ in age. */
const MISSING_WIDTHS: readonly (readonly [first: number, last: number, width: number])[] = [
  [0x300, 0x36f, 0], // accents
  [0x200b, 0x200f, 0], // joiners and direction marks
  [0x20d0, 0x20ff, 0], // keycaps
  [0xfe00, 0xfeff, 0], // variation selectors and the byte-order mark
  [0x1f3fb, 0x1f3ff, 0], // skin tones
  [0xe0000, 0xe01ef, 0], // tags
  [0x1f1e6, 0x1f1ff, 0.625], // half a flag
  [0x1f000, 0x1faff, 1.25], // emoji
  [0, 0x10ff, 0.6], // alphabets
  [0x1e00, 0x218f, 0.6], // more letters, and punctuation
];

/** A score is laid out on every frame, and seldom changes. These limits keep the memory of it small. */
const MOST_REMEMBERED = 256;
const LONGEST_REMEMBERED = 200;

const remembered = /* @__PURE__ */ new Map<string, { size: number; face: Face; layout: Layout }>();

/**
 * Where each character goes, by table alone, so that every machine gives the same answer.
 * As in Racket, advances and line heights are whole pixels and a newline starts a new line.
 */
export function layOut(text: string, size: number, face: Face): Layout {
  const known = remembered.get(text);
  if (known?.size === size && known.face === face) return known.layout;
  const layout = layOutAfresh(text, size, face);
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  if (text.length <= LONGEST_REMEMBERED) remembered.set(text, { size, face, layout });
  return layout;
}

function layOutAfresh(text: string, size: number, face: Face): Layout {
  const glyphs = glyphsOf(face);
  const ascent = Math.ceil((size * face.ascent) / UNITS_PER_EM);
  const descent = Math.ceil((size * face.descent) / UNITS_PER_EM);
  const pieces: Piece[] = [];
  let [x, y, widest, previous] = [0, ascent, 0, ""];
  for (const character of printable(text)) {
    if (character === "\n") {
      [x, y] = [0, y + ascent + descent];
      continue;
    }
    const glyph = glyphs.get(character);
    const ems = glyph ? glyph.advance / UNITS_PER_EM : missingWidth(character, previous);
    const width = Math.round(size * ems);
    const last = pieces.at(-1);
    if (glyph === undefined && ems < 1 && last?.y === y && last.glyph === undefined) {
      // Letters and the parts of an emoji are drawn together, so that the system's font can join them.
      const characters = last.characters + character;
      pieces[pieces.length - 1] = { ...last, width: last.width + width, characters };
    } else {
      pieces.push({ x, y, width, glyph, characters: character });
    }
    x += width;
    widest = Math.max(widest, x);
    previous = character;
  }
  return { pieces, width: widest, height: y + descent, baseline: y };
}

function printable(text: string): string {
  return text
    .normalize()
    .replace(/\r\n?/g, "\n")
    .replace(/\n$/, "")
    .replaceAll("\t", "    ")
    .replace(/(?!\n)[\p{Cc}\p{Cs}\ufffe\uffff]/gu, "");
}

function missingWidth(character: string, previous: string): number {
  if (previous === JOINER) return 0;
  const code = character.codePointAt(0) ?? 0;
  return MISSING_WIDTHS.find(([first, last]) => first <= code && code <= last)?.[2] ?? 1;
}
