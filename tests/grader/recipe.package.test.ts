import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { COUNTER, folderOf, grade } from "./command.ts";

const RUBRIC = `import { recipeItems } from "big-bang-ts/course";
export default recipeItems({ rules: 8, coverage: 4 });`;

const FUNCTIONS = `import { checkExpect, text, type Image } from "big-bang-ts";

/** Counts up to 9, and starts again. */
export function tick(n: number): number {
  return n < 9 ? n + 1 : 0;
}

/** Shows the count. */
export function draw(n: number): Image {
  return text(String(n), 20, "black");
}

export default { initial: 0, onTick: tick, toDraw: draw };
`;
const TICKS = "checkExpect(tick(0), 1);\ncheckExpect(tick(9), 0);\n";
const DRAWS = 'checkExpect(draw(1), text("1", 20, "black"));\n';
const DESIGNED = FUNCTIONS + TICKS + DRAWS;
const TESTS = `import { describe, expect, test } from "vitest";
import { draw, tick } from "./program";
describe("the counter", () => {
  const next = tick(0);
  test("counts", async () => expect([next, tick(await 9)]).toEqual([1, 0]));
  test("draws", () => expect(draw(1)).toBeDefined());
});`;

const CLASS = {
  "designed/program.ts": `\uFEFF${DESIGNED.replaceAll("\n", "\r\n")}`,
  "designed/draft.ts": "export function old(n) { let m = n; return m; }",
  "tested/src/program.ts": FUNCTIONS,
  "tested/src/program.test.ts": TESTS,
  "waiting/program.ts": `import { bigBang } from "big-bang-ts";\n${DESIGNED}await bigBang({ initial: 0, toDraw: draw }).done;`,
  "one branch/program.ts": `${FUNCTIONS}checkExpect(tick(0), 1);\n${DRAWS}`,
  "no checks/program.ts": `${FUNCTIONS}tick(0); tick(9); draw(0);`,
  "no purpose/program.ts": DESIGNED.replace("/** Shows the count. */", ""),
  "images with ===/program.ts": DESIGNED.replace("n < 9", "draw(n) !== draw(9)"),
  "broken tests/program.ts": FUNCTIONS + TICKS,
  "broken tests/a.test.ts": 'import "./gone.ts";',
  "broken tests/b.test.ts": 'throw new Error("too soon");',
  "empty/program.ts": "export const SIZE = 9;",
  "unreadable/program.ts": "export default {",
};

let marked;
beforeAll(async () => {
  const manifest = readFileSync(join(COUNTER, "assignment.json"));
  marked = await grade(
    folderOf({ "assignment.json": manifest, "rubric.ts": RUBRIC }),
    folderOf(CLASS),
  );
  expect(marked.status, marked.stderr).toBe(0);
});

test.each([
  ["designed", 8, 4, /^\s*$/],
  ["tested", 8, 4, /^\s*$/],
  ["waiting", 8, 4, /^\s*$/],
  ["one branch", 8, 3, "No check reaches 1 branch:\nprogram.ts, line 5: a branch of tick"],
  ["no checks", 6, 0, "program.ts, line 4: Step 3 (examples): tick has no example."],
  ["no purpose", 7, 4, /^program.ts, line 9: .*purpose/],
  ["images with ===", 7, 3, "isEqual"],
  ["broken tests", 7, 3, /a.test.ts does not run: .*gone.*\nb.test.ts does not run: too soon/],
  ["empty", 0, 0, "The program has no functions."],
  ["unreadable", 0, 0, "program.ts does not compile"],
])("%s earns %d of 8 for the rules and %d of 4 for coverage", (name, rules, coverage, words) => {
  const { tests } = marked.resultsOf(name);
  expect(tests.map(({ output }) => output).join("\n")).toMatch(words);
  expect(tests.map(({ score }) => score)).toEqual([rules, coverage]);
});
