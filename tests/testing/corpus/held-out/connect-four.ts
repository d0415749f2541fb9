// Two players click on columns. "u" takes a move back, and "n" starts again.
import { circle } from "big-bang-ts";
import { THROWS, type Subject } from "../format.ts";
import { label, range, replaceAt, scene, type Placed } from "./_parts.ts";

export const FAULTS = {
  "a click just right of the board throws": THROWS,
  "a falling diagonal from the top row is missed": "four in a row wins",
  "a click on a full column goes into the history": "the history counts the discs",
};

type Disc = "red" | "gold";
type Board = readonly (readonly Disc[])[]; // columns, each from the bottom up
interface World {
  readonly board: Board;
  readonly history: readonly number[];
  readonly winner: Disc | null;
}

const CELL = 50;
const MARGIN = 20;
const START: World = { board: range(7).map(() => []), history: [], winner: null };
const turn = (w: World): Disc => (w.history.length % 2 === 0 ? "red" : "gold");

function hasFour(board: Board, disc: Disc, topRow = 5): boolean {
  const line = (c: number, r: number, dc: number, dr: number) =>
    range(4).every((i) => board[c + i * dc]?.[r + i * dr] === disc);
  return range(7).some((c) =>
    range(6).some(
      (r) =>
        line(c, r, 1, 0) ||
        line(c, r, 0, 1) ||
        line(c, r, 1, 1) ||
        (r <= topRow && line(c, r, 1, -1)),
    ),
  );
}

export function make(fault?: string): Subject<World> {
  const lastColumn = fault === "a click just right of the board throws" ? 7 : 6;
  const topRow = fault === "a falling diagonal from the top row is missed" ? 4 : 5;

  function drop(w: World, c: number): World {
    if (w.winner !== null || c < 0 || c > lastColumn) return w;
    const history = [...w.history, c];
    if (w.board[c].length === 6) {
      return fault === "a click on a full column goes into the history" ? { ...w, history } : w;
    }
    const board = replaceAt(w.board, c, [...w.board[c], turn(w)]);
    return { board, history, winner: hasFour(board, turn(w), topRow) ? turn(w) : null };
  }

  function undo(w: World): World {
    const c = w.history.at(-1);
    if (c === undefined) return w;
    const board = replaceAt(w.board, c, w.board[c].slice(0, -1));
    return { board, history: w.history.slice(0, -1), winner: null };
  }

  const hole = (w: World, c: number, r: number): Placed => [
    circle(22, "solid", w.board[c][r] ?? "lightgray"),
    MARGIN + (c + 0.5) * CELL,
    315 - r * CELL,
  ];

  return {
    program: {
      initial: START,
      onMouse: (w, x, _y, action) =>
        action === "button-down" ? drop(w, Math.floor((x - MARGIN) / CELL)) : w,
      onKey: (w, key) => (key === "u" ? undo(w) : key === "n" ? START : w),
      toDraw: (w) =>
        scene(390, 350, [
          ...range(7).flatMap((c) => range(6).map((r) => hole(w, c, r))),
          [label(w.winner === null ? `${turn(w)} to play` : `${w.winner} wins`), 195, 20],
        ]),
      controls: { u: "undo", n: "new game" },
    },
    properties: {
      always: {
        "four in a row wins": (w) =>
          (w.winner !== null) === (hasFour(w.board, "red") || hasFour(w.board, "gold")),
        "the history counts the discs": (w) => w.history.length === w.board.flat().length,
      },
    },
  };
}
