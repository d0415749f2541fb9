import { checkProgram, findPlay } from "../../src/tools/testing/index.ts";
import { breakout } from "../../examples/breakout/program.ts";
import { CORPUS } from "./corpus/index.ts";

/** What some searches come to, for comparing one engine with another. */
export function results(): string {
  const checks = CORPUS.filter(({ isLate }) => !isLate).map(({ use }) =>
    use(({ program, properties }) => {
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
