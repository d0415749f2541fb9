import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { COUNTER, folderOf, grade, inCheckout } from "./command.ts";

const RUBRIC = `import { exerciseItems } from "big-bang-ts/course";
import { adder, countWhere, largest, throws, tile, twin } from "./exercises.ts";
export default [
  ...[largest, twin, countWhere, adder].flatMap((it) => exerciseItems(it, { definition: 2, examples: 3 })),
  ...[tile, throws].flatMap((it) => exerciseItems(it, { definition: 1 })),
];`;

const IMPORT = 'import { beside, checkExpect, circle, square } from "big-bang-ts";\n';

const CLASS = {
  "right/program.ts": `\uFEFF${IMPORT}import { largest } from "./lists.ts";\r
    checkExpect(largest([-3, -1]), -1);\r
    const twin = (image) => beside(image, image);
    const DOT = circle(3, "solid", "red");
    checkExpect(twin(DOT), beside(DOT, DOT));
    export function countWhere(items, passes) { return items.filter(passes).length; }
    checkExpect(countWhere(["a", "bb", "cc"], (word) => word.length > 1), 2);
    function adder(n) { return (m) => m + n; }
    checkExpect(adder(1)(2), 3);
    const TILE = square(20, "solid", "blue");`,
  "right/lists.ts": "export function largest(numbers) { return Math.max(...numbers); }",
  "wrong/program.ts": `${IMPORT}function largest(numbers) { return numbers.sort().at(-1); }
    checkExpect(largest([1, 2]), 2);
    checkExpect(largest([-1, -2]), -2);
    function twin(image) { const copy = image; return copy; }
    function countWhere(items, passes) { while (items.length > 0) {} return 0; }
    const throws = (n) => n;`,
  "apart/program.ts": `${IMPORT}export const largest = (numbers) => Math.max(...numbers);
    export const twin = (image) => beside(image, image);
    export function countWhere(items, passes) { return items.filter(passes).length; }
    checkExpect(countWhere(["a", "bb", "cc"], (word) => word.length > 1), 2);`,
  "apart/program.test.ts": `${IMPORT}import { test } from "vitest";
    import { largest } from "./program.ts";
    test("negatives", () => checkExpect(largest([-3, -1]), -1));`,
  "apart/twin.test.ts": `${IMPORT}import { twin } from "./program";
    const DOT = circle(3, "solid", "red");
    checkExpect(twin(DOT), beside(DOT, DOT));`,
  "apart/broken.test.ts": "checkExpect(largest([1]), ",
  "apart/loud.test.ts": `${IMPORT}// checkExpect(countWhere(
    for (;;) console.log("again".repeat(1000));`,
  "prying/program.ts": `${IMPORT}const largest = (numbers) => { throw new Error(String(largest)); };
    // Fails on each run but the first, and with anything that is not the solution by its text.
    globalThis.runs = (globalThis.runs ?? 0) + 1;
    checkExpect([largest([1, 2]), largest([-1]), globalThis.runs].at(-1), 1);
    const twin = (image) => image;
    checkExpect(String(twin) + twin(square(1, "solid", "red")), "");`,
};

let marked;
beforeAll(async () => {
  const assignment = folderOf({
    "assignment.json": readFileSync(join(COUNTER, "assignment.json")),
    "exercises.ts": readFileSync(inCheckout("tests/exercises/fixtures/exercises.ts")),
    "rubric.ts": RUBRIC,
  });
  marked = await grade(assignment, folderOf(CLASS));
});

const itemOf = (student, name) => marked.resultsOf(student).tests.find((it) => it.name === name);

test("right functions of images and of functions, exported or not, earn every point", () => {
  const { tests } = marked.resultsOf("right");
  const lost = tests.filter(({ score, max_score: most }) => score < most);
  expect(lost.map(({ name, output }) => [name, output])).toEqual([
    ["throws: definition", "The program does not define throws."],
  ]);
  expect(marked.resultsOf("right").score).toBe(21);
});

test.each([
  ["largest: definition", 0, /^largest\(\[.*\]\) tries to change its input/],
  ["largest: examples", 1, /^program.ts, line 4: This example fails even with a right largest/],
  ["twin: definition", 0, /Yours is an image \(20 × 20\), and not an image \(40 × 20\)/],
  ["twin: examples", 0, /no examples/],
  ["countWhere: definition", 0, /\(n\) => n > 2\) does not finish/],
  ["adder: definition", 0, /does not define adder/],
  ["throws: definition", 0, /rubric itself failed.*its solution, throws\(\d\) stops with an error/],
])("wrong work gets, for %s, %d and a reason", (name, score, reason) => {
  expect(itemOf("wrong", name)).toMatchObject({ score, output: expect.stringMatching(reason) });
});

test.each(["largest", "twin", "countWhere"])(
  "examples in test files count, and a test file that cannot run costs none: %s",
  (name) => expect(itemOf("apart", `${name}: examples`).score).toBe(3),
);

test("a check can neither read the solution nor tell one run from another", () => {
  expect(itemOf("prying", "largest: examples").output).toContain("catches 0 of 2");
  expect(itemOf("prying", "twin: examples").output).toContain("[native code]");
  expect(JSON.stringify(marked.resultsOf("prying"))).not.toMatch(/beside|Math\.max/);
});

test("a fraction that is rounded another way costs nothing, and a wrong one does", async () => {
  const assignment = folderOf({
    "assignment.json": readFileSync(join(COUNTER, "assignment.json")),
    "rubric.ts": `import { exerciseItems } from "big-bang-ts/course";
      import fc from "fast-check";
      const inputs = fc.tuple(fc.integer({ min: -40, max: 100 }));
      const toF = { name: "toF", solution: (c) => c * 1.8 + 32, inputs, faults: { hint: (c) => c + 32 } };
      export default exerciseItems(toF, { definition: 2, examples: 4 });`,
  });
  const program = (body) => `${IMPORT}const toF = (c) => ${body};\ncheckExpect(toF(37), 98.6);`;
  const { resultsOf } = await grade(
    assignment,
    folderOf({
      "fifths/program.ts": program("(c * 9) / 5 + 32"),
      "capped/program.ts": program("(Math.min(c, 90) * 9) / 5 + 32"),
    }),
  );
  expect([resultsOf("fifths").score, resultsOf("capped").score]).toEqual([6, 4]);
});
