import { makeSeed, posn } from "big-bang-ts";
import type { KeyEvent, MouseAction, Program, Seed } from "big-bang-ts";
import { boardFrom, boardWhere, nextGeneration, randomBoard, withLife } from "./board.ts";
import { draw } from "./draw.ts";
import { CELL_SIZE, type World } from "./world.ts";

const EMPTY = boardWhere(() => false);

/** Bill Gosper's glider gun, which fires a glider every 30 generations. */
const GLIDER_GUN = boardFrom(
  [
    "........................#...........",
    "......................#.#...........",
    "............##......##............##",
    "...........#...#....##............##",
    "##........#.....#...##..............",
    "##........#...#.##....#.#...........",
    "..........#.....#.......#...........",
    "...........#...#....................",
    "............##......................",
  ],
  posn(8, 8),
);

/** Starts again on a random board. */
function scatter(world: World, seed: Seed): World {
  const [board, nextSeed] = randomBoard(seed);
  return { ...world, board, generation: 0, seed: nextSeed };
}

/** Moves on by one generation. */
function advance(world: World): World {
  return { ...world, board: nextGeneration(world.board), generation: world.generation + 1 };
}

/** Pauses, takes a single step, or replaces the board. */
function command(world: World, key: KeyEvent): World {
  switch (key) {
    case " ":
      return { ...world, isPaused: !world.isPaused };
    case "n":
      return { ...advance(world), isPaused: true };
    case "r":
      return scatter(world, world.seed);
    case "g":
      return { ...world, board: GLIDER_GUN, generation: 0 };
    case "c": // paused, or each cell that the player drew would die at once
      return { ...world, board: EMPTY, generation: 0, isPaused: true };
    default:
      return world;
  }
}

/** Brings the cell under the mouse to life while the button is down. */
function paint(world: World, x: number, y: number, action: MouseAction): World {
  if (action !== "button-down" && action !== "drag") return world;
  const place = posn(Math.floor(x / CELL_SIZE), Math.floor(y / CELL_SIZE));
  return { ...world, board: withLife(world.board, place) };
}

const program: Program<World> = {
  name: "Life",
  initial: { board: EMPTY, generation: 0, isPaused: false, seed: makeSeed(0) },
  onStart: scatter,
  onTick: (world) => (world.isPaused ? world : advance(world)),
  onKey: command,
  onMouse: paint,
  toDraw: draw,
  keyRepeat: false,
  controls: { " ": "pause or run", n: "one step", r: "random", g: "glider gun", c: "clear" },
  // The counts change on every tick, and a screen reader would never stop reading them.
  describe: (world) => (world.isPaused ? `Paused at generation ${world.generation}.` : "Running."),
};

export default program;
