import { update, withRandom, type Posn, type Seed } from "big-bang-ts";

/** A cell is dead (0) or alive (1), so that adding cells counts the living ones. */
export type Cell = 0 | 1;

/** Rows of cells, all of one length. Each edge is next to the opposite one. */
export type Board = readonly (readonly Cell[])[];

export const SIZE = 100; // cells along each side
const CROWDING = 0.3; // the chance that a cell of a random board is alive

/** Makes the board whose living cells are those that pass a test. */
export function boardWhere(isAlive: (x: number, y: number) => boolean): Board {
  const places = Array.from({ length: SIZE }, (_, index) => index);
  return places.map((y) => places.map((x) => (isAlive(x, y) ? 1 : 0)));
}

/** Makes a board from a picture, in which "#" is a living cell, with its top left at `corner`. */
export function boardFrom(picture: readonly string[], corner: Posn): Board {
  return boardWhere((x, y) => picture[y - corner.y]?.[x - corner.x] === "#");
}

/** Makes a board by chance, and gives the seed to use next. */
export function randomBoard(seed: Seed): [Board, Seed] {
  return withRandom(seed, (random) => boardWhere(() => random.real(0, 1) < CROWDING));
}

/** Gives the board one generation later. */
export function nextGeneration(board: Board): Board {
  return board.map((row, y) => {
    const upper = board[y - 1] ?? board.at(-1) ?? row;
    const lower = board[y + 1] ?? board[0] ?? row;
    return row.map((cell, x) =>
      fate(cell, around(upper, x) + around(row, x) + around(lower, x) - cell),
    );
  });
}

/** Conway's rule: a cell is born with three living neighbours, and survives with two or three. */
export function fate(cell: Cell, neighbors: number): Cell {
  return neighbors === 3 || (neighbors === 2 && cell === 1) ? 1 : 0;
}

/** Counts the living among the cell at `x` in a row and the two beside it. */
function around(row: readonly Cell[], x: number): number {
  const left = x === 0 ? row.length - 1 : x - 1;
  const right = x === row.length - 1 ? 0 : x + 1;
  return (row[left] ?? 0) + (row[x] ?? 0) + (row[right] ?? 0);
}

/** Counts the living cells. */
export function population(board: Board): number {
  return board.reduce((sum, row) => row.reduce<number>((count, cell) => count + cell, sum), 0);
}

/** Brings one cell to life. A place that is off the board changes nothing. */
export function withLife(board: Board, place: Posn): Board {
  return update(board, (draft) => {
    const row = draft[place.y];
    if (row?.[place.x] === 0) row[place.x] = 1;
  });
}
