import { makeSeed } from "big-bang-ts";
import Konva from "konva";
import { nextGeneration, randomBoard, SIZE, type Board } from "../../../examples/life/board.ts";
import { drawBoard } from "../../../examples/life/draw.ts";
import { CELL_SIZE } from "../../../examples/life/world.ts";
import type { Scene } from "../scene.ts";

const SIDE = SIZE * CELL_SIZE;
const [DEAD, ALIVE] = ["#0d1b2a", "#70e8b2"];

/** Two boards, a row after a row, which take turns. */
interface Grids {
  cells: Uint8Array;
  spare: Uint8Array;
}

/** The board of examples/life, from a random start. */
export function life(): Scene<Board, Grids> {
  const [initial] = randomBoard(makeSeed(1));
  const leftOf = (index: number): number => (index % SIZE) * CELL_SIZE;
  const topOf = (index: number): number => Math.floor(index / SIZE) * CELL_SIZE;
  return {
    width: SIDE,
    height: SIDE,
    framesPerRound: 5,
    program: { initial, onTick: nextGeneration, toDraw: drawBoard },
    start: () => ({ cells: Uint8Array.from(initial.flat()), spare: new Uint8Array(SIZE * SIZE) }),
    advance,
    byHand: (context, grids) => () => {
      let last: number | undefined;
      grids.cells.forEach((cell, index) => {
        if (cell !== last) context.fillStyle = cell === 1 ? ALIVE : DEAD;
        last = cell;
        context.fillRect(leftOf(index), topOf(index), CELL_SIZE, CELL_SIZE);
      });
    },
    byShortcut: (context, grids) => () => {
      context.fillStyle = DEAD;
      context.fillRect(0, 0, SIDE, SIDE);
      context.fillStyle = ALIVE;
      grids.cells.forEach((cell, index) => {
        if (cell === 1) context.fillRect(leftOf(index), topOf(index), CELL_SIZE, CELL_SIZE);
      });
    },
    withP5(sketch, grids) {
      const [dead, alive] = [sketch.color(DEAD), sketch.color(ALIVE)];
      return () => {
        let last: number | undefined;
        grids.cells.forEach((cell, index) => {
          if (cell !== last) sketch.fill(cell === 1 ? alive : dead);
          last = cell;
          sketch.rect(leftOf(index), topOf(index), CELL_SIZE, CELL_SIZE);
        });
      };
    },
    withKonva(layer, grids) {
      const nodes = Array.from(
        grids.cells,
        (_, at) =>
          new Konva.Rect({ x: leftOf(at), y: topOf(at), width: CELL_SIZE, height: CELL_SIZE }),
      );
      for (const node of nodes) layer.add(node);
      return () => nodes.forEach((node, at) => node.fill(grids.cells[at] === 1 ? ALIVE : DEAD));
    },
    inRacket: { drawing: "life", art: CELL_SIZE },
  };
}

function advance(grids: Grids): void {
  const { cells, spare } = grids;
  const column = (x: number, upper: number, row: number, lower: number): number =>
    (cells[upper + x] ?? 0) + (cells[row + x] ?? 0) + (cells[lower + x] ?? 0);
  for (let y = 0; y < SIZE; y += 1) {
    const upper = ((y + SIZE - 1) % SIZE) * SIZE;
    const row = y * SIZE;
    const lower = ((y + 1) % SIZE) * SIZE;
    for (let x = 0; x < SIZE; x += 1) {
      const nine =
        column((x + SIZE - 1) % SIZE, upper, row, lower) +
        column(x, upper, row, lower) +
        column((x + 1) % SIZE, upper, row, lower);
      spare[row + x] = nine === 3 || (nine === 4 && cells[row + x] === 1) ? 1 : 0;
    }
  }
  [grids.cells, grids.spare] = [spare, cells];
}
