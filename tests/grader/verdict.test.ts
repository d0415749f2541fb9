import { expect, test } from "vitest";
import { resultsFile } from "../../src/tools/grader/grading/mark.ts";
import { reportPage } from "../../src/tools/grader/grading/report.ts";
import { verdictOf } from "../../src/tools/grader/rubric/verdict.ts";

test.each([
  [undefined, 5, ""],
  ["Well done.", 5, "Well done."],
  [{ left: 0, top: 0, width: 9, height: 9 }, 5, ""],
  [{ earned: 2.5, note: "Half." }, 2.5, "Half."],
  [{ earned: 0 }, 0, ""],
  [{ earned: 5 / 3, note: undefined }, 1.666667, ""],
  [{ earned: 5 + 1e-12 }, 5, ""],
  [{ earned: -1e-12 }, 0, ""],
])("a judge that returns %j gives %d of 5 points", (result, earned, note) => {
  expect(verdictOf(result, 5)).toEqual({ earned, note, isOnTrust: false });
});

test.each([
  [false, "it returned false. To fail, throw a Failure"],
  [2, "it returned 2. For part of the points, return { earned }"],
  [{ earned: 6 }, "earned must be from 0 to 5, and is 6"],
  [{ earned: -1 }, "earned must be from 0 to 5, and is -1"],
  [{ earned: NaN }, "earned must be from 0 to 5, and is NaN"],
  [{ earned: "2" }, 'earned must be from 0 to 5, and is "2"'],
  [{ points: 2 }, "earned must be from 0 to 5, and is undefined"],
  [{ earned: 2, note: 3 }, "note must be a string, and is 3"],
])("%j is the rubric's mistake", (result, words) => {
  expect(() => verdictOf(result, 5)).toThrow(words);
});

test("points are on trust when the note says so", () => {
  expect(verdictOf("No play got that far, so this is given on trust.", 5).isOnTrust).toBe(true);
  expect(verdictOf({ earned: 1, note: "On trust." }, 5).isOnTrust).toBe(true);
  expect(verdictOf({ earned: 0, note: "Nothing on trust." }, 5).isOnTrust).toBe(false);
});

test("part of an item's points count in its line and in the total", () => {
  const item = { name: "a", points: 5, isHidden: false, message: "" };
  const items = [
    { ...item, isEarned: false, earned: 1.5 },
    { ...item, isEarned: true },
  ];
  expect(JSON.parse(resultsFile({ items }))).toMatchObject({
    score: 6.5,
    tests: [{ score: 1.5, max_score: 5, status: "failed" }, { score: 5 }],
  });
});

test("a student reads two decimals, and Gradescope is given six", () => {
  const item = { name: "Third", points: 5, earned: 1.666667, isEarned: false, message: "" };
  const mark = { items: [item] };
  expect(reportPage("Game", "ann", mark)).toMatch(/>1\.67 of 5 points<.*>1\.67 \/ 5</s);
  const { score, output } = JSON.parse(resultsFile(mark));
  expect([score, output]).toEqual([1.666667, "1.67 of 5 points on the visible items."]);
});
