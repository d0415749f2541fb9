// Programs with planted faults, which the tests and bench/faults/ hand to checkProgram.
import { BALL_GAMES } from "./ball-game.ts";
import { GRID_PUZZLES } from "./grid-puzzle.ts";
import { KEY_SEQUENCES } from "./key-sequence.ts";
import { MOUSE_GAMES } from "./mouse-driven.ts";
import { SHOOTERS } from "./shooter.ts";
import type { Specimen } from "./specimen.ts";
import { UNIT_SQUARES } from "./unit-square.ts";

export const CORPUS: readonly Specimen[] = [
  ...BALL_GAMES,
  ...SHOOTERS,
  ...GRID_PUZZLES,
  ...KEY_SEQUENCES,
  ...MOUSE_GAMES,
  ...UNIT_SQUARES,
];
