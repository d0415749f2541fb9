import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { gunzipSync, gzipSync } from "node:zlib";
import { beforeAll, expect, test } from "vitest";
import { bundleExercises } from "../../playground/build/exercises.ts";
import { inRepository } from "../../playground/build/sources.ts";
import { violations } from "./accessibility.ts";
import { follow, press, projectOf, textOf, usePlayground } from "./use-playground.ts";

const playground = usePlayground();
let page;

// The built page, with a lesson of the test's own in its catalog.
beforeAll(async () => {
  const exercises = await bundleExercises(inRepository("tests/exercises/fixtures/exercises.ts"));
  const built = fileURLToPath(playground.address());
  const text = readFileSync(built, "utf8").replace(/(?<=id="packed-catalog">)[^<]*/, (packed) => {
    const catalog = JSON.parse(gunzipSync(Buffer.from(packed, "base64")).toString());
    catalog.lessons.trial = { ...catalog.lessons["02-numbers"], exercises };
    return gzipSync(JSON.stringify(catalog)).toString("base64");
  });
  writeFileSync(`${built}.exercises.html`, text);
  ({ page } = await playground.fresh(pathToFileURL(`${built}.exercises.html`).href));
}, 600_000);

async function open(...lines) {
  const code = ['import { checkExpect, flipVertical, square } from "big-bang-ts";', ...lines].join(
    "\n",
  );
  await follow(page, projectOf({ files: { "program.ts": code }, lesson: "trial" }));
}

const answer = (name) => textOf(page, `#exercises [data-name=${name}]`);

const RIGHT = [
  "const largest = (numbers: number[]): number => Math.max(...numbers);",
  "checkExpect(largest([-3, -1]), -1);",
];

test("nothing is said of exercises that are not begun", async () => {
  await open("checkExpect(1, 1);");
  await textOf(page, "#tally").toContain("passed");
  expect(await page.isVisible("#exercises")).toBe(false);
});

test("a stub's examples are tried on the solution and the faults, which is no coverage", async () => {
  await open(
    "function largest(numbers: number[]): number { return 0; }",
    "checkExpect(largest([1, 2]), 2);",
    "function twin(image) { console.log(image); return image; }",
  );
  await answer("largest").toContain("Your example is right, and catches 1 of 2 common mistakes.");
  await answer("largest").toContain("Hint for your next example: Try negative numbers.");
  await answer("largest").toContain("largest is still a stub");
  await answer("twin").toContain("There are no examples yet.");
  await textOf(page, "#coverage li").toContain("all of twin");
  await textOf(page, "#log").toBe("");
  await textOf(page, "#tally").toContain("1 of 1 check failed");
});

test("a wrong example is named with its line", async () => {
  await open(RIGHT[0], "", "checkExpect(largest([1, 2]), 1);");
  await answer("largest").toContain("line 4 This example fails even with a right largest.");
});

test("the smallest difference is shown as pictures, and becomes a check, by keyboard alone", async () => {
  await open("function twin(image) { return flipVertical(image); }");
  await answer("twin").toContain("is not right yet");
  const pictures = await page
    .locator("#exercises canvas")
    .evaluateAll((all) => all.map((it) => it.title));
  expect(pictures).toEqual(["an image (20 × 20)", "an image (20 × 20)", "an image (40 × 20)"]);
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    expect(await violations(page)).toEqual([]);
  }
  await page.focus("#exercises > summary");
  for (const key of ["Tab", "Tab", "Enter", "Control+Enter"]) await page.keyboard.press(key);
  const ball = 'circle(10, "solid", "red")';
  await textOf(page, ".cm-content").toContain(
    `checkExpect(twin(${ball}), beside(${ball}, ${ball}));`,
  );
  await answer("twin").toContain("Your example is right, and catches 1 of 1");
});

test("a case with a function in it opens in the stepper", async () => {
  await open("function countWhere(items, passes) { return items.length; }");
  await answer("countWhere").toContain("countWhere([0], (n) => n > 2) is not right yet.");
  await press(page, "Stepper for this call");
  await textOf(page, "#stepper").toContain("gives 1");
  await page.keyboard.press("Escape");
});

test("what is done is saved with the work, until a run finds it wrong", async () => {
  await open(...RIGHT, 'const TILE = square(20, "solid", "blue");');
  await textOf(page, "#exercises > summary").toContain("2 of 8 done");
  await page.reload();
  await answer("TILE").toContain("is done");
  await page.locator(".cm-content").fill("const TILE = 3;");
  await press(page, "Run");
  await textOf(page, "#exercises > summary").toContain("1 of 8 done");
});

test("a loop, an error and a misspelt name each get their own words", async () => {
  await open(
    "function largest(numbers) { while (numbers.length > 1) {} return numbers[0]; }",
    "function countWhere(items, passes) { return passes(items[0].size.x); }",
    "0; function twim(image) { return image; }",
  );
  await answer("largest").toMatch(/line 2 largest\(\[0, 0\]\) does not finish/);
  await answer("countWhere").toMatch(/line 3 countWhere\(\[\], .*\) stops with an error/);
  await answer("twin").toContain("If twim is your answer to this exercise, call it twin.");
  expect(await page.isVisible("#exercises [data-name=twin] li")).toBe(true);
});

test("the student sees that an answer is on its way, until it comes", async () => {
  await open("const hangs = (n) => n;");
  await page.locator("#exercises .waiting").waitFor();
  await answer("hangs").toContain("does not finish");
  expect(await page.isVisible("#exercises .waiting")).toBe(false);
});

test("a solution that never ends is blamed, and the program and the other answers go on", async () => {
  await open(...RIGHT, "const hangs = (n) => n;");
  await answer("largest").toContain("is done");
  await press(page, "Run"); // what is done is now tried last
  await answer("hangs").toContain("not yours: in its solution, hangs(7) does not finish.");
  await answer("largest").toContain("is done");
  expect(await page.getAttribute("body", "data-state")).toBe("running");
});
