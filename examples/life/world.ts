import type { Seed } from "big-bang-ts";
import type { Board } from "./board.ts";

/** A game of Life at one moment. */
export interface World {
  readonly board: Board;
  readonly generation: number; // since the board was last replaced
  readonly isPaused: boolean;
  readonly seed: Seed; // for the next random board
}

export const CELL_SIZE = 5; // pixels
