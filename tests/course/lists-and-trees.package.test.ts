import { cpSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderOf, grade, inCheckout } from "../grader/command.ts";

const ASSIGNMENT = inCheckout("course/lists-and-trees");
const STARTER = readFileSync(join(ASSIGNMENT, "starter/program.ts"), "utf8");
const GOOD = readFileSync(inCheckout("tests/course/fixtures/lists-and-trees/program.ts"), "utf8");

/** Five functions with a slip each, and two with examples that say too little. */
const HALF_RIGHT = [
  ["song.seconds < seconds", "song.seconds <= seconds"],
  ["first === undefined ? yours", "first === undefined ? []"],
  [" && isBalanced(right)", ""],
  ["Math.max(most, fastest(part))", "Math.max(most, totalMinutes(part))"],
  ["job.parts.flatMap(checklist)", "job.parts.map((part) => part.name)"],
  ["checkExpect(totalSeconds([JINGLE, BALLAD, MID]), 420);", ""],
  ["totalMinutes(BREAKFAST), 10", "totalMinutes(TEA), 7"],
].reduce((text, [right, wrong]) => text.replace(right, wrong), GOOD);

const scores = ({ tests }, wanted) =>
  Object.fromEntries(tests.filter(wanted).map(({ name, score }) => [name, score]));

test("Lists and trees tells a good hand-in from a half-right one, and from the starter", async () => {
  const root = folderOf({
    "good/program.ts": GOOD,
    "half/program.ts": HALF_RIGHT,
    "starter/program.ts": STARTER,
  });
  const { status, resultsOf } = await grade(ASSIGNMENT, root);
  const lost = ({ score, max_score }) => score < max_score;
  expect(scores(resultsOf("good"), lost)).toEqual({});
  expect([status, resultsOf("good").score]).toEqual([0, 100]);
  expect(scores(resultsOf("half"), lost)).toEqual({
    "longTitles: definition": 0,
    "takeTurns: definition": 0,
    "isBalanced: definition": 0,
    "fastest: definition": 0,
    "checklist: definition": 0,
    "totalSeconds: examples": 2,
    "totalMinutes: examples": 2,
  });
  // Its one example is right, and catches one fault of three.
  expect(scores(resultsOf("starter"), ({ score }) => score > 0)).toEqual({
    "totalSeconds: examples": 2,
  });
});

test("the copy that students are given marks the two problems for practice", async () => {
  const copy = folderOf({});
  cpSync(ASSIGNMENT, copy, { recursive: true });
  for (const folder of ["hidden", "starter"]) rmSync(join(copy, folder), { recursive: true });
  const { status, resultsOf } = await grade(copy, folderOf({ "good/program.ts": GOOD }));
  expect([status, resultsOf("good").score]).toEqual([0, 20]);
});
