import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import hidden from "../../course/worm/hidden/rubric.ts";
import visible from "../../course/worm/rubric.ts";
import { folderOf, grade, inCheckout } from "./command.ts";
import { gradeVariants } from "./variants.ts";

const CORRECT = [
  ["one list of places", "cells", {}],
  ["a small box", "cells", { columns: 10, rows: 10, size: 33 }],
  ["a large box", "cells", { columns: 40, rows: 40, size: 9 }],
  ["a queue of turns", "lazy", {}],
  ["the slowest worm in the largest box", "lazy", { across: 40, ticksPerMove: 8 }],
  ["a board of numbers", "board", {}],
];

// Where several items are listed, the fault leaves no long worm to judge, or breaks each rule.
const FAULTS = [
  ["up and down swapped", "turns"],
  ["no right key", "turns eats follows hitsItself"],
  ["grows by two", "eats"],
  ["food stays", "eats"],
  ["tail is never cut", "eats"],
  ["cuts the wrong end", "follows"],
  ["moves as one block", "follows"],
  ["open floor", "hitsBorder"],
  ["wraps round", "hitsBorder"],
  ["never bites", "hitsItself"],
  ["bites only its neck", "hitsItself"],
  ["one message", "hitsItself"],
  ["never eats", "eats follows hitsItself"],
];

let lostBy;
beforeAll(async () => {
  const faulty = FAULTS.map(([fault]) => [fault, "cells", { fault }]);
  const variants = [...CORRECT, ...faulty].map(([name, design, options]) => [
    name,
    `worms/${design}`,
    options,
  ]);
  lostBy = await gradeVariants("worm", [...visible, ...hidden], variants);
});

test.each(CORRECT)("a correct Worm with %s gets full marks for play", (name) => {
  expect(lostBy(name, "Play")).toBe("");
});

test.each(FAULTS)('the fault "%s" loses %s and nothing else', (fault, expected) => {
  expect(lostBy(fault, "Play")).toBe(expected);
});

const read = (path) => readFileSync(inCheckout(`course/worm/${path}`), "utf8");

test("the solution gets full marks, and the starter none for play", async () => {
  const root = folderOf({
    "solution/program.ts": read("hidden/solution/program.ts"),
    "starter/program.ts": read("starter/program.ts"),
  });
  const { resultsOf } = await grade(inCheckout("course/worm"), root);
  expect(["solution", "starter"].map((name) => resultsOf(name).score)).toEqual([100, 20]);
});

test("the whole rubric fits in 80 lines", () => {
  expect((read("rubric.ts") + read("hidden/rubric.ts")).match(/\n/g).length).toBeLessThanOrEqual(
    80,
  );
});
