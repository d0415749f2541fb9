import {
  above,
  beside,
  color,
  label,
  overlay,
  rectangle,
  square,
  text,
  type Image,
} from "big-bang-ts";
import { population, SIZE, type Board, type Cell } from "./board.ts";
import { CELL_SIZE, type World } from "./world.ts";

const DARK = color(13, 27, 42);
const ALIVE = square(CELL_SIZE, "solid", color(112, 232, 178));
const DEAD = square(CELL_SIZE, "solid", DARK);
// On a zoomed screen, cells end between pixels, and whatever is behind them shows in the seams.
const BACKING = square(SIZE * CELL_SIZE, "solid", DARK);
const STATUS_BAR = rectangle(SIZE * CELL_SIZE, 32, "solid", color(29, 53, 78));

/** Draws the board, over a line that says how it is doing. */
export function draw({ board, generation, isPaused }: World): Image {
  const status = `Generation ${generation}  ·  ${population(board)} alive${isPaused ? "  ·  paused" : ""}`;
  const cells = label("board", overlay(drawBoard(board), BACKING));
  return above(cells, overlay(text(status, 15, "white"), STATUS_BAR));
}

/** Draws a board as rows above each other, each of them cells beside each other. */
export function drawBoard(board: Board): Image {
  return above(...board.map((row) => beside(...row.map(drawCell))));
}

/** Draws one cell. */
function drawCell(cell: Cell): Image {
  return cell === 1 ? ALIVE : DEAD;
}
