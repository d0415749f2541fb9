import { checkProgram, findPlay } from "../../src/tools/testing/index.ts";
import { breakout } from "../../examples/breakout/program.ts";
import * as ballGame from "./corpus/first/ball-game.ts";
import * as gridPuzzle from "./corpus/first/grid-puzzle.ts";
import * as mouseDriven from "./corpus/first/mouse-driven.ts";
import * as shooter from "./corpus/first/shooter.ts";
import * as tetris from "./corpus/second/tetris.ts";

/** What some searches come to, for comparing one engine with another. */
export function results(): string {
  const checks = [ballGame, gridPuzzle, mouseDriven, shooter, tetris].flatMap(({ FAULTS, make }) =>
    [undefined, Object.keys(FAULTS)[0]].map((fault) => {
      const { program, properties } = make(fault);
      try {
        return checkProgram(program, { ...properties, seed: 3, maxEvents: 3000 });
      } catch (failure) {
        return [failure.property, failure.trace];
      }
    }),
  );
  const play = findPlay(breakout({ rows: 6, columns: 10 }), {
    goal: (world) => world.bricks.length < 50,
  });
  return JSON.stringify([checks, play]);
}
