import { glyphsOf, UNITS_PER_EM, type Face, type Glyph } from "./face.ts";

/** One of the face's glyphs, or a run of characters that the system draws, standing at (x, y). */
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

/** Hebrew, Arabic and the other scripts that are written from right to left. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** In ems. These ranges are fixed here because engines' own Unicode tables differ in age. */
const MISSING_WIDTHS: readonly (readonly [first: number, last: number, width: number])[] = [
  [0x300, 0x36f, 0], // accents
  [0x200b, 0x200f, 0], // joiners and direction marks
  [0x20d0, 0x20ff, 0], // keycaps
  [0xfe00, 0xfe2f, 0], // variation selectors
  [0xfe70, 0xfefc, 0.6], // Arabic letters, ready joined
  [0xfeff, 0xfeff, 0], // the byte-order mark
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
  let [y, widest] = [-descent, 0];
  for (const line of printable(text).split("\n")) {
    y += descent + ascent;
    // The order of such a line's words, numbers and brackets is left to whoever draws it whole.
    const isWhole = RIGHT_TO_LEFT.test(line);
    let [x, previous] = [0, ""];
    for (const character of line) {
      const glyph = glyphs.get(character);
      const ems = glyph ? glyph.advance / UNITS_PER_EM : missingWidth(character, previous);
      const width = Math.round(size * ems);
      const last = pieces.at(-1);
      if (last?.y === y && last.glyph === undefined && (isWhole || (!glyph && ems < 1))) {
        // Letters and the parts of an emoji are drawn together, so that the system's font can join them.
        const characters = last.characters + character;
        pieces[pieces.length - 1] = { ...last, width: last.width + width, characters };
      } else {
        pieces.push({ x, y, width, glyph: isWhole ? undefined : glyph, characters: character });
      }
      x += width;
      previous = character;
    }
    widest = Math.max(widest, x);
  }
  return { pieces, width: widest, height: y + descent, baseline: y };
}

/** A borrowed run as it is drawn. If its first letter reads from right to left, so does all of it. */
export function inReadingOrder({ characters }: Piece): string {
  const first = /\p{L}/u.exec(characters)?.[0] ?? "";
  return RIGHT_TO_LEFT.test(first) ? `\u202b${characters}\u202c` : characters;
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
