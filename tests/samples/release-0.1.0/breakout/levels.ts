import { BRICK_AREA, BRICK_HEIGHT, type Brick, type Level, type Settings } from "./world.ts";

/** The levels, in the order in which they are played. There is at least one. */
export const LEVELS: readonly [Level, ...Level[]] = [
  {
    number: 1,
    name: "Rainbow",
    serveSpeed: 5,
    // prettier-ignore
    pattern: [
      "2222222222",
      "1111111111",
      "1111111111",
      "1111111111",
      "1111111111",
      "1111111111",
    ],
  },
  {
    number: 2,
    name: "Invader",
    serveSpeed: 6,
    // prettier-ignore
    pattern: [
      "..1....1..",
      "..222222..",
      ".11.22.11.",
      "1111221111",
      "1.222222.1",
      "..1....1..",
    ],
  },
  {
    number: 3,
    name: "Castle",
    serveSpeed: 7,
    // prettier-ignore
    pattern: [
      "1.1....1.1",
      "111.11.111",
      ".2.1111.2.",
      ".21111112.",
      ".21133112.",
      ".223..322.",
    ],
  },
];

/** Builds the wall for a level, stretching its pattern over the chosen rows and columns. */
export function bricksOf(level: Level, { rows, columns }: Settings): readonly Brick[] {
  const width = BRICK_AREA.width / columns;
  const height = Math.min(BRICK_HEIGHT, Math.floor(BRICK_AREA.height / rows));
  return countTo(rows).flatMap((row) =>
    countTo(columns).flatMap((column) => {
      const strength = strengthAt(level, (column + 0.5) / columns, (row + 0.5) / rows);
      const left = BRICK_AREA.left + column * width;
      const top = BRICK_AREA.top + row * height;
      return strength === 0 ? [] : [{ left, top, width, height, row, strength, health: strength }];
    }),
  );
}

/** Reads a level's pattern at fractions of the way across and down it. A gap has strength 0. */
export function strengthAt({ pattern }: Level, across: number, down: number): number {
  const line = pattern[Math.floor(down * pattern.length)] ?? "";
  const mark = line.charAt(Math.floor(across * line.length));
  return mark === "." ? 0 : Number(mark);
}

/** Lists the whole numbers from 0 up to, but not including, `count`. */
export function countTo(count: number): readonly number[] {
  return [...Array(count).keys()];
}
