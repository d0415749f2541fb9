import { expect, test } from "vitest";
import { newGame, settingsFrom, USUAL } from "./start.ts";
import { LIVES, outcomeOf } from "./world.ts";

const START = newGame(USUAL, false);

test("a new game has a full wall, every life, no score and a ball in flight", () => {
  expect(START).toMatchObject({ lives: LIVES, score: 0, ball: { kind: "flying" } });
  expect(START.bricks).toHaveLength(60);
});

test("a game is played until it runs out of lives or of bricks", () => {
  expect(outcomeOf(START)).toBe("playing");
  expect(outcomeOf({ ...START, lives: 0 })).toBe("lost");
  expect(outcomeOf({ ...START, bricks: [] })).toBe("won");
});

test("settings that are left out are the usual ones", () => {
  expect(settingsFrom({})).toEqual(USUAL);
  expect(settingsFrom({ rows: 2, lives: undefined })).toEqual({ ...USUAL, rows: 2 });
});

test.each([
  [{ rows: 0 }, "breakout: expects a whole number from 1 to 30 as rows, given 0"],
  [{ columns: 41 }, "breakout: expects a whole number from 1 to 40 as columns, given 41"],
  [{ lives: 1.5 }, "breakout: expects a whole number from 1 to 99 as lives, given 1.5"],
  [{ levels: NaN }, "breakout: expects a whole number from 1 to 3 as levels, given NaN"],
  [{ rows: "3" }, 'breakout: expects a whole number from 1 to 30 as rows, given "3"'],
  [{ cols: 3 }, 'breakout: has no option "cols". It has rows, columns, lives and levels.'],
  [5, "breakout: expects a record of rows, columns, lives and levels, given 5"],
  [null, "breakout: expects a record of rows, columns, lives and levels, given null"],
])("the options %j are refused with the reason", (options, message) => {
  expect(() => settingsFrom(options)).toThrow(message);
});
