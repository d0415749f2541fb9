import { expect, test } from "vitest";
import { USUAL } from "./settings.ts";
import { newGame, offerWall } from "./start.ts";
import { CHOOSING_TICKS, LIVES, outcomeOf } from "./world.ts";

const START = newGame(USUAL);

test("a new game has a full wall, every life, no score and a ball in flight", () => {
  expect(START).toMatchObject({ level: 1, lives: LIVES, score: 0, ball: { kind: "flying" } });
  expect(START.bricks).toHaveLength(60);
});

test("an offered wall has the given size, and the ball waits for the player to choose", () => {
  const offered = offerWall({ ...USUAL, rows: 2 }, START);
  expect(offered.settings.rows).toBe(2);
  expect(offered.bricks).toHaveLength(20);
  expect(offered.ball).toEqual({ kind: "opening", ticksLeft: CHOOSING_TICKS });
});

test("a game is played until it runs out of lives or of bricks", () => {
  expect(outcomeOf(START)).toBe("playing");
  expect(outcomeOf({ ...START, lives: 0 })).toBe("lost");
  expect(outcomeOf({ ...START, bricks: [] })).toBe("won");
});
