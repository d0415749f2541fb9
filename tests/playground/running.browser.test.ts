import { expect, test } from "vitest";
import {
  evaluate,
  GAME,
  middlePixel,
  press,
  RED_DOT,
  textOf,
  typeAtEnd,
  usePlayground,
} from "./use-playground.ts";

const playground = usePlayground();

const IMPORTS =
  'import { bigBang, checkExpect, checkWithin, circle, loadBitmap, scale, square, ticks } from "big-bang-ts";\n';
const LIGHT = `{
  initial: "red",
  onKey: (color: string, key: string) => (key === "g" ? "lime" : color),
  toDraw: (color: string) => square(50, "solid", color),
}`;

test("the page opens on a running program, from a file, and asks the network for nothing", async () => {
  const { page, errors, blocked } = await playground.shared();
  await textOf(page, ".bbd-position").toMatch(/Step [1-9]/);
  await textOf(page, "#tally").toBe("✓ All 3 checks passed");
  expect(
    await page.evaluate(() =>
      performance.getEntriesByType("resource").filter(({ name }) => !/^(blob|data):/.test(name)),
    ),
  ).toEqual([]);
  expect([errors, blocked]).toEqual([[], []]);
});

test.each([`bigBang(${LIGHT});`, `export default ${LIGHT};`])(
  "a game takes keys with no click first: %#",
  async (code) => {
    const page = await playground.load(IMPORTS + code);
    await expect.poll(() => middlePixel(page, GAME)).toEqual([255, 0, 0, 255]);
    await page.keyboard.press("g");
    await expect.poll(() => middlePixel(page, GAME)).toEqual([0, 255, 0, 255]);
    await textOf(page, ".bbd-position").toBe("Step 2 of 2"); // the press and the release
    await press(page, /back/i);
    await press(page, /back/i);
    await expect.poll(() => middlePixel(page, GAME)).toEqual([255, 0, 0, 255]);
  },
);

test("Ctrl+Enter runs the code as it now is, and adds no line to it", async () => {
  const page = await playground.load("1 + 1");
  await textOf(page, ".line").toBe("2");
  await typeAtEnd(page, "0");
  await page.keyboard.press("Control+Enter");
  await textOf(page, ".line").toBe("11");
  await textOf(page, ".cm-line").toBe("1 + 10");
});

test("Stop ends the program and keeps its picture", async () => {
  const page = await playground.load(`${IMPORTS}bigBang(${LIGHT});`);
  await expect.poll(() => middlePixel(page, GAME)).toEqual([255, 0, 0, 255]);
  await press(page, "Stop");
  await textOf(page, ".line").toBe("Stopped.");
  expect(await page.isDisabled("#stop")).toBe(true);
  expect(await middlePixel(page, GAME)).toEqual([255, 0, 0, 255]);
});

test.each([
  [
    "at the top level",
    "type T = number;\n\n(null as any).x;",
    /line 4 Cannot read properties of null/,
  ],
  [
    "inside the library",
    '\ncircle(-1, "solid", "red");',
    /line 3 circle: expects a non-negative number/,
  ],
  [
    "in a handler",
    'function tick(n: number): number {\n  throw new Error("oops");\n}\nbigBang({ initial: 0, onTick: tick, toDraw: () => square(9, "solid", "red") });',
    /line 3 onTick failed on a tick: oops/,
  ],
  [
    "of a handler that returns nothing",
    'bigBang({\n  initial: 0,\n  onTick: () => {},\n  toDraw: () => square(9, "solid", "red"),\n});',
    /line 4 onTick returned nothing/,
  ],
  [
    "of a misspelt handler",
    'bigBang({ initial: 0, onTik: 1, toDraw: () => square(9, "solid", "red") });',
    /line 2 .*onTick/,
  ],
  ["in a timer", "setTimeout(() => {\n  missing();\n});", /line 3 missing is not defined/],
  [
    "of a name that the library lacks",
    'import { circel } from "big-bang-ts";\ncircel();',
    /line 3 import: "big-bang-ts" does not export circel. Did you mean "circle"/,
  ],
  [
    "of a file that is not there",
    'import { x } from "./progam.ts";\nx;',
    /line 2 import: cannot find ".\/progam.ts".*"\.\/program\.ts"/,
  ],
  [
    "of endless recursion",
    "function f(n: number): number {\n  return 1 + f(n);\n}\nf(1);",
    /line [23] A function kept calling itself/,
  ],
  [
    "of a missing sprite",
    '\nawait loadBitmap("toad.png");',
    /line 3 loadBitmap: cannot load "toad.png".*drop its file/,
  ],
  ["of syntax", "\nconst x = (1;", /line 3 Nothing was run\. A \) is missing on this line/],
  ["of a name defined twice", "const a = 1;\nconst a = 2;", /line 3 .*already/],
])("an error %s points at the student's line", async (_, code, message) => {
  const page = await playground.load(IMPORTS + code);
  await textOf(page, ".line.error").toMatch(message);
  expect(await page.locator(".line.error").count()).toBe(1);
  expect(await page.locator(".cm-line.faulty").count()).toBe(1);
});

test("a handler's endless recursion is told in the same words under the game", async () => {
  const page = await playground.load(`${IMPORTS}const draw = (n: number) => scale(1, draw(n));
    bigBang({ initial: 0, toDraw: draw });`);
  await textOf(page, ".line.error").toMatch(/toDraw failed.*A function kept calling itself/);
  await textOf(page, ".bbd-problem").toMatch(/toDraw failed.*A function kept calling itself/);
});

test("an error in an imported file shows that file", async () => {
  const files = {
    "program.ts": 'import { f } from "./lib/f";\nf();',
    "lib/f.ts": "export function f() {\n  throw new Error('<b>deep</b>');\n}",
  };
  const page = await playground.load({ files });
  await textOf(page, ".line.error").toBe("lib/f.ts, line 2 <b>deep</b>");
  await textOf(page, ".faulty").toContain("throw new Error");
});

test("sprites load by bare name and by address", async () => {
  const code =
    'scale(9, await loadBitmap("dot.gif"));\nscale(9, await loadBitmap(new URL("./é dot.gif", import.meta.url)));';
  const page = await playground.load({
    files: { "program.ts": IMPORTS + code },
    sprites: { "dot.gif": RED_DOT, "é dot.gif": RED_DOT },
  });
  await expect.poll(() => page.locator("#log canvas").count()).toBe(2);
  expect(await middlePixel(page, "#log canvas")).toEqual([255, 0, 0, 255]);
});

test("all checks are collected, and a failed one shows both pictures", async () => {
  const page = await playground.load(`${IMPORTS}checkExpect(1 + 1, 3);
    checkExpect(circle(9, "solid", "red"), circle(9, "solid", "blue"));
    checkWithin(0.1 + 0.2, 0.3, 0.01);
    "still running";`);
  await textOf(page, "#tally").toBe("✗ 2 of 3 checks failed");
  await textOf(page, "#failures li").toMatch(
    /line 2 checkExpect: the actual value is 2, but 3.*line 3/s,
  );
  expect(await middlePixel(page, ".sides div:first-child canvas")).toEqual([255, 0, 0, 255]);
  expect(await middlePixel(page, ".sides div:last-child canvas")).toEqual([0, 0, 255, 255]);
  await textOf(page, ".line").toBe('"still running"');
});

test("a checkProgram failure opens in the debugger at its failing step, and a test file runs", async () => {
  const page = await playground.load({
    files: {
      "program.ts": `${IMPORTS}export default { initial: 0, onTick: (n: number) => n + 1, toDraw: () => square(9, "solid", "red") };`,
      "program.test.ts": `${IMPORTS}import { checkProgram } from "big-bang-ts/testing";
        import program from "./program.ts";
        checkProgram(program, { always: { "it stays below 5": (n) => n < 5 } });
        checkProgram(program, { always: { "a check inside": (n) => (checkExpect(n < 9, true), true) } });
        checkProgram(program, { maxEvents: 500 });`,
    },
  });
  await textOf(page, "#tally").toBe("✗ 2 of 3 checks failed");
  await textOf(page, ".bbd-position").toMatch(/Step 5 of 5/);
  await textOf(page, ".bbd-notice").toContain("it stays below 5");
  await page.getByRole("button", { name: "Show in the debugger" }).last().click();
  await textOf(page, ".bbd-position").toMatch(/Step 9 of 9/);
});

test("the interactions line sees the program's definitions, and keeps its own", async () => {
  const page = await playground.load({
    files: {
      "program.ts":
        'import { SIZE } from "./size.ts";\nconst double = (n: number) => 2 * n;\nexport const { a } = { a: 1 };',
      "size.ts": "export const SIZE = 21;",
    },
  });
  for (const line of [
    "double(SIZE) + a",
    "const b: number = 2",
    "{ b, list: [new Set([b])] }",
    "nope",
    "const b = 3; b",
    "1 +",
  ]) {
    await evaluate(page, line);
  }
  await textOf(page, ".line.value").toBe("43\n{ b: 2, list: [Set {2}] }\n3");
  await textOf(page, ".line.error").toMatch(/nope is not defined/);
  await textOf(page, ".line.error").toMatch(/Something is missing after .*\+.*Write a value there/);
  await evaluate(page, 'circle(SIZE, "solid", "blue")');
  expect(await middlePixel(page, "#log canvas")).toEqual([0, 0, 255, 255]);
  await page.press("#prompt", "ArrowUp");
  expect(await page.inputValue("#prompt")).toBe('circle(SIZE, "solid", "blue")');
});

test("the interactions line works after Stop, and says when the code has changed", async () => {
  const page = await playground.load("const x = 4;\n'ran';");
  await textOf(page, ".line").toBe('"ran"');
  await press(page, "Stop");
  await evaluate(page, "x * x");
  await textOf(page, ".line.value").toMatch(/16$/);
  await typeAtEnd(page, " // more");
  await evaluate(page, "x");
  await textOf(page, ".line.note").toContain("The code has changed since it ran");
});

test("bigBang's result can be driven from code, by ten thousand events at once", async () => {
  const page = await playground.load(`${IMPORTS}
    const game = bigBang({ initial: 0, onTick: (n) => n + 1, stopWhen: (n) => n >= 10_000, toDraw: () => square(9, "solid", "red") });
    for (let count = 0; count < 10_000; count++) game.send(ticks(1));
    await game.done;`);
  await textOf(page, ".line").toBe("10000");
  expect((await playground.shared()).errors).toEqual([]);
});
