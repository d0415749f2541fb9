import { expect, test } from "vitest";
import { evaluate, goToHash, press, textOf, typeAtEnd, usePlayground } from "./use-playground.ts";

const playground = usePlayground();

const IMPORTS = 'import { checkExpect } from "big-bang-ts";\n';

test("a { that is never closed is blamed, by Run and in the list of problems", async () => {
  const page = await playground.load("\nfunction f(): number {\n  return 1;\n\nf();\nf();");
  await textOf(page, ".line.error").toMatch(/line 2 Nothing was run. This \{ is never closed/);
  await textOf(page, "#problems li").toMatch(/^program.ts, line 2 This \{ is never closed/);
});

test("a } that comes too late leaves code that cannot run, and a run that shows nothing", async () => {
  const page = await playground.load("function f(): number {\n  return 1;\n\nf();\n}");
  await textOf(page, "#problems li").toMatch(/line 4 This code can never run/);
  await textOf(page, ".line").toMatch(/^The program ran, and showed nothing/);
});

test("a function that is typed as it is printed comes out as it is printed", async () => {
  const page = await playground.load("");
  await page.locator(".cm-content").focus();
  await page.keyboard.type('function f(): string {\nreturn "a";\n}');
  await textOf(page, ".cm-line").toBe('function f(): string {\n  return "a";\n}');
});

test.each([
  ["SPEED", /= SPEED\n\s*$/],
  ["SPEE", /= SPEED$/],
  ["rhombus", /^import \{ rhombus \}.*= rhombus\n\s*$/s],
])("Enter starts a new line only if the name is complete: %s", async (typed, code) => {
  const page = await playground.load("const SPEED = 3;\n");
  await typeAtEnd(page, `const C = ${typed}`);
  await textOf(page, ".cm-completionInfo").toContain(typed);
  // The editor ignores Enter in a list's first 75 milliseconds.
  const shown = await page.evaluate(() => Date.now());
  await page.waitForFunction((since) => Date.now() - since > 75, shown);
  await page.keyboard.press("Enter");
  await textOf(page, ".cm-line").toMatch(code);
});

test("a forgotten return is put plainly, and the verdict stays in sight", async () => {
  const page = await playground.load(`${IMPORTS}function f(n: number): number { n + 1; }
    function g(n: number): number { if (n > 0) return 1; }
    checkExpect(f(1), 2);
    for (let n = 0; n < 40; n++) checkExpect(n, n);
    throw new Error("last");`);
  await textOf(page, "#problems li").toMatch(/line 2 .*has no return.*line 3 .*every case/s);
  await textOf(page, ".line.error").toContain("last");
  const scroller = page.locator("#results-scroller");
  await expect.poll(() => scroller.evaluate((it) => it.scrollTop)).toBeGreaterThan(0);
  const [verdict, pane] = [
    await page.locator("#tally").boundingBox(),
    await scroller.boundingBox(),
  ];
  expect(verdict.y).toBeGreaterThanOrEqual(pane.y);
});

test("a check at the prompt is answered beneath it", async () => {
  const page = await playground.load(`${IMPORTS}checkExpect(1, 1);`);
  await textOf(page, "#tally").toBe("✓ The check passed");
  await evaluate(page, "checkExpect(1 + 1, 3)");
  await textOf(page, ".line").toMatch(/^checkExpect.*\n✗ checkExpect: the actual value is 2/);
  await evaluate(page, "checkExpect(1 + 1, 2)");
  await textOf(page, ".line:last-child").toBe("✓ The check passed.");
});

test.each([
  ["[circle, loadBitmap]", "[the function circle, the function loadBitmap]"],
  ["Ball", 'Ball is not defined. Did you mean "BALL"?'],
  ["BALL = 3", "BALL cannot be changed here."],
  ["while (true) {}", "The program was stopped"],
])("the prompt answers %s in the student's own terms", async (typed, answer) => {
  const page = await playground.load("const BALL = 1;\nBALL;");
  await textOf(page, ".line").toBe("1");
  await evaluate(page, typed);
  await textOf(page, ".line:nth-child(3)").toContain(answer);
  await textOf(page, "#log").not.toContain("prompt.ts");
});

test("a name that its file does not export is an error, but a type is not", async () => {
  const page = await playground.load({
    files: {
      "program.ts": 'import { Ball, SIZE, VELOCITY } from "./ball.ts";\nSIZE as Ball;\nVELOCITY;',
      "ball.ts": "export type Ball = number;\nexport const SIZE = 2;\nconst VELOCITY = 3;",
    },
  });
  await textOf(page, ".line").toMatch(
    /^2\nprogram.ts, line 3 import: ".\/ball.ts" does not export VELOCITY. Is export written/,
  );
});

test("two files can still import each other", async () => {
  const page = await playground.load({
    files: {
      "program.ts": 'import { f } from "./b.ts";\nexport const A = 7;\nf();',
      "b.ts": 'import { A } from "./program.ts";\nexport const f = () => A;',
    },
  });
  await textOf(page, ".line").toBe("7");
});

test("a file whose checks did not run is named", async () => {
  const check = `${IMPORTS}checkExpect(1, 1);`;
  const page = await playground.load({
    files: {
      "program.ts": 'import "./used.ts";',
      "used.ts": check,
      "forgotten.ts": check,
      "types.ts": "export type A = 1;",
    },
  });
  await textOf(page, "#tally").toBe("✓ The check passed");
  await textOf(page, ".line").toMatch(/^The checks in forgotten.ts were not run.*$/);
});

test("the first lesson lists the image functions where it mentions them", async () => {
  const { page } = await playground.shared();
  await goToHash(page, "#lesson=01-pictures");
  await page.locator("#lesson summary", { hasText: "Images" }).click();
  await textOf(page, "#lesson details[open] li").toMatch(
    /^circle\(radius, mode, color\): A circle with this radius.*toSvg\(image\)/s,
  );
});

test("Run starts a new game, and a saved trace replays the old one through the new code", async () => {
  const code = (step: number) => `import { bigBang, square } from "big-bang-ts";
    bigBang({ initial: 1, onKey: (n) => n + ${step}, toDraw: (n) => square(n, "solid", "red") });`;
  const page = await playground.load(code(10));
  await textOf(page, ".bbd-position").toBe("Step 0 of 0");
  await page.keyboard.press("g");
  await textOf(page, ".bbd-position").toBe("Step 2 of 2");
  const [saved] = await Promise.all([page.waitForEvent("download"), press(page, "Save trace")]);
  await page.locator(".cm-content").fill(code(76));
  await press(page, "Run");
  await textOf(page, ".bbd-position").toBe("Step 0 of 0");
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    press(page, "Open trace"),
  ]);
  await chooser.setFiles(await saved.path());
  await textOf(page, ".bbd-position").toBe("Step 2 of 2");
  await textOf(page, "#stage [role=treeitem]").toContain("77");
});

test("the answer to a failed check at the prompt is scrolled into sight", async () => {
  const page = await playground.load(`${IMPORTS}checkExpect(1, 2);
    for (let n = 0; n < 40; n++) checkExpect(n, n);`);
  await textOf(page, "#tally").toBe("✗ 1 of 41 checks failed");
  await evaluate(page, "checkExpect(1, 3)");
  await textOf(page, ".line.error").toContain("✗");
  const scroller = page.locator("#results-scroller");
  await expect
    .poll(() => scroller.evaluate((it) => it.scrollHeight - it.scrollTop - it.clientHeight))
    .toBeLessThan(2);
});
