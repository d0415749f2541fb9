import {
  findLabeled,
  initialWorld,
  mouse,
  posn,
  press,
  sceneOf,
  simulate,
  textsOf,
  ticks,
} from "big-bang-ts";
import { checkProgram } from "big-bang-ts/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { boardFrom, fate, nextGeneration, population } from "./board.ts";
import program from "./program.ts";

const GLIDER = [".#.", "..#", "###"];
const after = (count, board) => (count === 0 ? board : after(count - 1, nextGeneration(board)));

test("a cell is born with three neighbours, and survives with two or three", () => {
  const counts = [0, 1, 2, 3, 4, 5, 6, 7, 8];
  expect(counts.filter((count) => fate(0, count) === 1)).toEqual([3]);
  expect(counts.filter((count) => fate(1, count) === 1)).toEqual([2, 3]);
});

test("a block stays as it is, and a blinker turns", () => {
  const block = boardFrom(["##", "##"], posn(5, 5));
  expect(nextGeneration(block)).toEqual(block);
  expect(nextGeneration(boardFrom(["###"], posn(4, 5)))).toEqual(
    boardFrom(["#", "#", "#"], posn(5, 4)),
  );
});

test("a glider that leaves by one corner comes back at the opposite one", () => {
  expect(after(12, boardFrom(GLIDER, posn(97, 97)))).toEqual(boardFrom(GLIDER, posn(0, 0)));
});

test("no place is special: sliding a board and then stepping is stepping and then sliding", () => {
  const row = fc.array(fc.constantFrom(0, 1), { minLength: 6, maxLength: 6 });
  const turn = (list) => [...list.slice(1), list[0]];
  const slide = (board) => turn(board.map(turn));
  fc.assert(
    fc.property(fc.array(row, { minLength: 3 }), (board) => {
      expect(nextGeneration(slide(board))).toEqual(slide(nextGeneration(board)));
    }),
  );
});

test("the gun makes one glider, of five cells, in 30 generations", () => {
  expect(population(simulate(program, [press("g")]).board)).toBe(36);
  expect(population(simulate(program, [press("g"), ticks(30)]).board)).toBe(41);
});

test("the first board comes from the seed, and r makes another", () => {
  expect(initialWorld(program, 1)).toEqual(initialWorld(program, 1));
  expect(initialWorld(program, 1).board).not.toEqual(initialWorld(program, 2).board);
  expect(simulate(program, [press("r")]).board).not.toEqual(initialWorld(program).board);
});

test("while paused, only n moves on", () => {
  expect(simulate(program, [ticks(2), press(" "), ticks(5), press("n"), ticks(5)]).generation).toBe(
    3,
  );
});

test("dragging draws cells, but not off the board", () => {
  const stroke = [mouse(12, 7, "button-down"), mouse(17, 7, "drag"), mouse(-3, 900, "drag")];
  const world = simulate(program, [press("c"), ...stroke, mouse(50, 50, "move")]);
  expect(world.board).toEqual(boardFrom(["##"], posn(2, 1)));
  expect(textsOf(sceneOf(program, world))).toEqual(["Generation 0  ·  2 alive  ·  paused"]);
});

test("the board is drawn 500 pixels square", () => {
  const [board] = findLabeled(sceneOf(program, initialWorld(program)), "board");
  expect(board).toEqual({ left: 0, top: 0, width: 500, height: 500 });
});

test("the board is always 100 by 100", () => {
  checkProgram(program, {
    always: {
      "it has 100 rows of 100": ({ board }) =>
        board.length === 100 && board.every((row) => row.length === 100),
    },
    maxEvents: 50,
  });
});
