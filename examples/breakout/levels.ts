import { makeBy } from "fp-ts/lib/ReadonlyArray.js";
import { BRICK_AREA, BRICK_HEIGHT, type Brick, type Level, type Settings } from "./world.ts";

/** The levels, in the order in which they are played. */
export const LEVELS: readonly Level[] = [
  {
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

/** Finds the level with this number, counting from 1. */
export function levelAt(number: number): Level {
  const level = LEVELS[number - 1];
  if (level === undefined) throw new Error(`levelAt: there is no level ${number}`);
  return level;
}

/** Builds the wall for a level, stretching its pattern over the chosen rows and columns. */
export function bricksOf(level: Level, { rows, columns }: Settings): readonly Brick[] {
  const width = BRICK_AREA.width / columns;
  const height = Math.min(BRICK_HEIGHT, Math.floor(BRICK_AREA.height / rows));
  const grid = makeBy(rows, (row) =>
    makeBy(columns, (column) => {
      const strength = strengthAt(level, (column + 0.5) / columns, (row + 0.5) / rows);
      const left = BRICK_AREA.left + column * width;
      const top = BRICK_AREA.top + row * height;
      return { left, top, width, height, row, strength, health: strength };
    }),
  );
  return grid.flat().filter((brick) => brick.strength > 0);
}

/** Reads a level's pattern at fractions of the way across and down it. A gap has strength 0. */
export function strengthAt({ pattern }: Level, across: number, down: number): number {
  const line = pattern[Math.floor(down * pattern.length)] ?? "";
  const mark = line.charAt(Math.floor(across * line.length));
  return mark === "." ? 0 : Number(mark);
}
