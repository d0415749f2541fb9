import { expect, test } from "vitest";
import { settingsFrom, USUAL } from "./settings.ts";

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
