// Writes src/render/text/*.generated.ts and licenses/ from the fonts in node_modules.
import { copyFileSync, writeFileSync } from "node:fs";
import { openSync, type Font, type Glyph } from "fontkit";
import { NEXT, OUTLINE_UNITS_PER_EM, UNITS_PER_EM, type Face } from "../../src/render/text/face.ts";
import { DIGITS, DIRECTIONS, SHORT, type Move } from "../../src/render/text/moves.ts";

const FACES = [
  { name: "sans", family: "arimo", weight: 400 },
  { name: "sans-bold", family: "arimo", weight: 700 },
  { name: "mono", family: "cousine", weight: 400 },
  { name: "mono-bold", family: "cousine", weight: 700 },
];

/** ASCII, the letters of Europe's Latin alphabets, and common punctuation. */
const WANTED = /[ -~\u00a0-\u00ac\u00ae-\u017f\u0218-\u021b–—‘’‚“”„•…‹›€™−]/;

const LAST_ASCII = 0x7f;

interface Point {
  readonly letter: Move["letter"];
  readonly x: number;
  readonly y: number;
}

function faceOf(name: string, family: string, weight: number): Face {
  const [latin, extended] = ["latin", "latin-ext"].map((subset) =>
    openSync(`node_modules/@fontsource/${family}/files/${family}-${subset}-${weight}-normal.woff2`),
  ) as [Font, Font];
  if (latin.unitsPerEm !== UNITS_PER_EM) throw new Error(`${name} is not on the expected grid`);
  const characters = new Set(
    [...latin.characterSet, ...extended.characterSet].map((code) => String.fromCodePoint(code)),
  );
  const lines = [...characters]
    .filter((character) => WANTED.test(character))
    .sort()
    .map((character, index, all) => {
      const code = character.charCodeAt(0);
      const glyph = (latin.hasGlyphForCodePoint(code) ? latin : extended).glyphForCodePoint(code);
      const isNext = code > LAST_ASCII && all[index - 1]?.charCodeAt(0) === code - 1;
      return `${isNext ? NEXT : character}${Math.round(glyph.advanceWidth)}${encode(pointsOf(glyph))}`;
    });
  return { name, ascent: latin.ascent, descent: -latin.descent, glyphs: lines.join("\n") };
}

/** A glyph's points, without those that are midway between two `q`s or that only close a contour. */
function pointsOf(glyph: Glyph): readonly Point[] {
  const points = glyph.path.commands.flatMap(
    ({ command, args: [x = 0, y = 0, endX = 0, endY = 0] }): Point[] => {
      if (command === "closePath") return [];
      if (command === "bezierCurveTo") throw new Error("Only TrueType outlines are supported");
      if (command !== "quadraticCurveTo")
        return [{ letter: command === "moveTo" ? "m" : "l", x, y }];
      return [
        { letter: "q", x, y },
        { letter: "l", x: endX, y: endY },
      ];
    },
  );
  let start: Point | undefined;
  return points.filter((point, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    if (point.letter === "m") start = point;
    if (point.letter !== "l") return true;
    if (after === undefined || after.letter === "m")
      return point.x !== start?.x || point.y !== start.y;
    if (before?.letter !== "q" || after.letter !== "q") return true;
    return (
      Math.abs(before.x + after.x - 2 * point.x) + Math.abs(before.y + after.y - 2 * point.y) > 2
    );
  });
}

/** Moves are rounded from each contour's start, so a repeated contour reads the same wherever it is. */
function encode(points: readonly Point[]): string {
  const onGrid = (length: number): number =>
    Math.round((length * OUTLINE_UNITS_PER_EM) / UNITS_PER_EM);
  let [start, last] = [
    { x: 0, y: 0 },
    { x: 0, y: 0 },
  ];
  return points
    .map((point) => {
      if (point.letter === "m") start = point;
      const x = onGrid(start.x) + onGrid(point.x - start.x);
      const y = -onGrid(start.y) - onGrid(point.y - start.y);
      const move = written({ letter: point.letter, across: x - last.x, down: y - last.y });
      last = { x, y };
      return move;
    })
    .join("");
}

/** A move as `movesIn` reads it. */
function written({ letter, across, down }: Move): string {
  const direction = DIRECTIONS.findIndex(
    (it) => it.letter === letter && it.across === Math.sign(across) && it.down === Math.sign(down),
  );
  const digits = [Math.abs(across), Math.abs(down)]
    .filter((length) => length > 0)
    .flatMap((length) =>
      length < SHORT
        ? [length]
        : [SHORT + Math.floor(length / DIGITS.length), length % DIGITS.length],
    );
  if (digits.some((digit) => digit >= DIGITS.length))
    throw new Error("A move is too long to write");
  return [direction, ...digits].map((digit) => DIGITS.charAt(digit)).join("");
}

for (const { name, family, weight } of FACES) {
  const source = [
    `// Made by \`npm run build:fonts\` from the font whose licence is licenses/${family}.txt.`,
    'import type { Face } from "./face.ts";',
    "",
    `export const ${name.toUpperCase().replace("-", "_")}: Face = ${JSON.stringify(faceOf(name, family, weight), null, 2)};`,
    "",
  ];
  writeFileSync(`src/render/text/${name}.generated.ts`, source.join("\n"));
  copyFileSync(`node_modules/@fontsource/${family}/LICENSE`, `licenses/${family}.txt`);
}
