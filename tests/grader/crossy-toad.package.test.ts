import { beforeAll, expect, test } from "vitest";
import hidden from "../../course/crossy-toad/hidden/rubric.ts";
import visible from "../../course/crossy-toad/rubric.ts";
import { gradeVariants } from "./variants.ts";

const CORRECT = ["none", "bare endings"];

const FAULTS = [
  ["starts in the corner", "startsInMiddle"],
  ["short hops", "hopsOneLane"],
  ["leaves at the bottom", "staysOnScreen"],
  ["an empty lane", "lanesHaveCars"],
  ["one way", "runsBothWays"],
  ["cars never return", "carsComeBack"],
  ["fixed speeds", "comesFromSeed"],
  ["wrong hit text", "showsHit"],
  ["never wins", "showsWin"],
  ["no quitting", "quits"],
  ["boxes from the corner", "hitsByBoxes"],
];

let lostBy;
beforeAll(async () => {
  const names = [...CORRECT, "items", "items that stay", ...FAULTS.map(([fault]) => fault)];
  const variants = names.map((name) => [name, "toad", name]);
  lostBy = await gradeVariants("crossy-toad", [...visible, ...hidden], variants);
});

test.each(CORRECT)("a plain game (%s) gets full marks for play, and none for extras", (name) => {
  expect(lostBy(name, "Play")).toBe("");
  expect(lostBy(name, "Extra")).toBe("collectsItems animatesHit hasLives getsHarder playsAgain");
});

test("items earn their extra only if the toad can take one", () => {
  expect(lostBy("items", "Extra")).not.toContain("collectsItems");
  expect(lostBy("items that stay", "Extra")).toContain("collectsItems");
});

test.each(FAULTS)('the fault "%s" loses %s and nothing else', (fault, expected) => {
  expect(lostBy(fault, "Play")).toBe(expected);
});
