// What a Run tells the student: checks, coverage, the last play, and whose fault an error is.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { violations } from "./accessibility.ts";
import {
  downloaded,
  drop,
  evaluate,
  GAME,
  middlePixel,
  press,
  textOf,
  typeAtEnd,
  usePlayground,
} from "./use-playground.ts";

const playground = usePlayground();

const IMPORTS =
  'import { animate, bigBang, checkError, checkExpect, checkSatisfied, isEqual, simulate, square, ticks } from "big-bang-ts";\n';
const DRAW = 'toDraw: () => square(9, "solid", "red")';

async function expectAccessible(page: Page): Promise<void> {
  expect(await violations(page)).toEqual([]);
}

/** Goes back from the Interactions line by Shift+Tab alone. */
async function tabBackTo(page: Page, selector: string): Promise<void> {
  await page.focus("#prompt");
  for (let count = 0; count < 30; count += 1) {
    await page.keyboard.press("Shift+Tab");
    if ((await page.locator(`${selector}:focus`).count()) > 0) return;
  }
  throw new Error(`The keyboard does not reach ${selector}.`);
}

test("every kind of check is listed, and one that throws is a failure with both of its lines", async () => {
  const page = await playground.load(`${IMPORTS}function half(n: number): number {
      if (n < 0) throw new Error("too small");
      return n / 2;
    }
    checkError(() => half(-1), "too small");
    checkSatisfied(half(4), (n) => isEqual([n], [2]));
    checkError(() => checkExpect(1, 2));
    checkExpect(half(-1), 0);
    checkError(half(-1));
    checkError(() => half(2));
    checkSatisfied(half(2), Number.isNaN);
    "still running";
    const call = (f) => (f || 0)();
    call(0);`);
  await textOf(page, "#tally").toBe("✗ 4 of 7 checks failed");
  await textOf(page, "#passes li").toMatch(
    /line 6 .*gives the error "too small".*line 7 .*gives 2.*line 8/s,
  );
  await textOf(page, "#failures li:nth-child(1)").toMatch(
    /line 9 .*stopped by an error: too small\nThe error arose at program.ts, line 3/,
  );
  await textOf(page, "#failures li:nth-child(2)").toMatch(/line 10 .*Put \(\) => before the code/s);
  await textOf(page, "#failures li:nth-child(3)").toMatch(
    /line 11 .*the code gave 1, but an error/,
  );
  await textOf(page, "#failures li:nth-child(4)").toMatch(
    /line 12 .*is 1, which does not satisfy isNaN/,
  );
  await textOf(page, ".line.value").toBe('"still running"');
  await textOf(page, ".line.error").toBe("program.ts, line 14 (f || 0) is not a function");
  expect(await page.isVisible("#coverage")).toBe(false); // the run was cut short
  await evaluate(page, "checkError(() => half(-2))");
  await textOf(page, ".line.log").toBe("✓ The check passed.");
  await expectAccessible(page);
});

test("what no check reached is shaded and listed, whatever the game did, until the next edit", async () => {
  const page = await playground.load({
    files: {
      "program.ts": `${IMPORTS}import { next } from "./next.ts";
        function draw(n: number) { return square(9, "solid", "red"); }
        checkExpect(next(9), 0);
        const game = bigBang({ initial: 0, onTick: next, toDraw: draw });
        checkExpect(typeof game, "object");
        await game.done;`,
      "next.ts": "\nexport const next = (n: number) => (n < 9 ? n + 1 : 0);",
    },
  });
  await textOf(page, ".bbd-position").toMatch(/Step [1-9]/);
  await textOf(page, "#coverage summary").toBe("No check reaches 1 function and 1 branch");
  await textOf(page, ".unreached").toBe('return square(9, "solid", "red");');
  expect(
    await page.locator(".unreached").evaluate((it) => getComputedStyle(it).textDecorationStyle),
  ).toBe("dotted");

  await tabBackTo(page, "#coverage summary");
  await page.keyboard.press("Enter");
  await textOf(page, "#coverage li").toBe(
    "next.ts, line 2 in next: n + 1\nprogram.ts, line 3 all of draw",
  );
  await expectAccessible(page);
  for (const key of ["Tab", "Space"]) await page.keyboard.press(key);
  await textOf(page, ".unreached").toBe("");
  for (const key of ["Space", "Tab", "Enter"]) await page.keyboard.press(key);
  await textOf(page, ".unreached").toBe("n + 1");

  await typeAtEnd(page, '\nimport { checkExpect } from "big-bang-ts";\ncheckExpect(next(0), 1);');
  await textOf(page, ".unreached").toBe("");
  await press(page, "program.ts");
  await textOf(page, ".unreached").toBe("");
  await page.keyboard.press("Control+Enter");
  await textOf(page, "#coverage summary").toBe("No check reaches 1 function");

  await playground.load(`${IMPORTS}square(true ? 9 : 1, "solid", "red");`);
  await page.locator("#log canvas").waitFor();
  await page.locator('body[data-state="running"]').waitFor();
  expect([await page.isVisible("#coverage"), await page.locator(".unreached").count()]).toEqual([
    false,
    0,
  ]);
});

test("Run replays the last play when asked to, also after a slip or Stop", async () => {
  const code = `${IMPORTS}let color = "lime";
    export default { initial: "red", onKey: () => color, toDraw: (it: string) => square(50, "solid", it) };`;
  const page = await playground.load(code);
  const colorIs = (rgb: number[]) =>
    expect.poll(() => middlePixel(page, GAME), { timeout: 30_000 }).toEqual([...rgb, 255]);
  async function runWith(text: string): Promise<void> {
    await typeAtEnd(page, text);
    await page.keyboard.press("Control+Enter");
  }
  await colorIs([255, 0, 0]);
  await page.keyboard.press("g");
  await textOf(page, ".bbd-position").toBe("Step 2 of 2");
  await page.locator("#replaying input").press("Space");
  await runWith('\ncolor = "blue";');
  await colorIs([0, 0, 255]);
  await textOf(page, ".bbd-position").toBe("Step 2 of 2");
  await page.keyboard.press("g"); // a game that was running goes on
  await textOf(page, ".bbd-position").toBe("Step 4 of 4");
  await expectAccessible(page);

  await runWith("\ncolor = (");
  await textOf(page, ".line.error").toContain("Nothing was run");
  await runWith('"yellow");');
  await colorIs([255, 255, 0]);
  await press(page, /back/i);
  await textOf(page, ".bbd-position").toBe("Step 3 of 4");
  await press(page, "Stop");
  await runWith('\ncolor = "aqua";');
  await colorIs([0, 255, 255]);
  await textOf(page, ".bbd-position").toBe("Step 3 of 4");

  await page.uncheck("#replaying input");
  await press(page, "Run");
  await colorIs([255, 0, 0]);
  await page.check("#replaying input");
  await playground.load(`${code} // other work`);
  await expect.poll(() => page.isChecked("#replaying input")).toBe(false);
});

test.each([
  [
    "a function",
    `/** Moves. */\nfunction move(n) {\n  n + 1;\n}\nbigBang({ initial: 0, onTick: move, ${DRAW} });`,
    "function move(n) {",
  ],
  [
    "an import by another name",
    `import { stay as onTick } from "./b.ts";\nbigBang({ initial: 0, onTick, ${DRAW} });`,
    "export const stay = (n) => {",
  ],
  [
    "what animate is given",
    "\nexport function draw(n) {\n}\nanimate(draw);",
    "export function draw(n) {",
  ],
  [
    "a wrong answer",
    `const isOver = (n) => n;\nexport default { initial: 0, stopWhen: isOver, ${DRAW} };`,
    "const isOver = (n) => n;",
  ],
  [
    "a simulation",
    `function go(n) {\n}\nsimulate({ initial: 0, onTick: go, ${DRAW} }, [ticks(1)]);`,
    "function go(n) {",
  ],
])("a handler's mistake colours its definition: %s", async (_, code, line) => {
  const files = {
    "program.ts": IMPORTS + code,
    "b.ts": "type T = 0;\n\nexport const stay = (n) => {\n};",
  };
  const page = await playground.load({ files });
  await textOf(page, ".faulty").toBe(line);
});

test("a file that cannot be read stops only what imports it", async () => {
  const files = {
    "program.ts": '"ran";',
    "scratch.ts": "\nconst x = (1;",
    "a.test.ts": "\n\nconst = 1;",
    "b.test.ts": `${IMPORTS}checkExpect(1, 1);`,
    "via.ts": 'import "./scratch";',
  };
  const page = await playground.load({ files });
  await textOf(page, "#tally").toBe("✓ The check passed");
  await textOf(page, ".line.value").toBe('"ran"');
  await textOf(page, ".line.note").toMatch(/^scratch.ts, line 2 This file was left out/);
  await textOf(page, ".line.error").toMatch(/^a.test.ts, line 3 This file was not run/);
  await playground.load({ files: { ...files, "program.ts": 'import "./via.ts"; "ran";' } });
  await textOf(page, ".line").toMatch(/^scratch.ts, line 2 Nothing was run[^\n]*$/);
});

test("a JSON file is dropped, imported with its types, mended, and kept in the project's zip", async () => {
  const page = await playground.load(
    'import level, { rows } from "./level.json";\nlevel.names[0] + String(rows * 2);',
  );
  await drop(page, {
    "level.json": Buffer.from('\uFEFF{\r\n  "rows": 3,\r\n  "names": ["a,]"]\r\n}'),
  });
  await textOf(page, "#tabs button").toContain("level.json");
  await page.keyboard.press("Control+Enter");
  await textOf(page, ".line").toBe('"a,]6"');
  await textOf(page, "#problem-count").not.toMatch(/\d problem|gave up|Looking/);
  await press(page, "level.json");
  await typeAtEnd(page, " // the first");
  await textOf(page, "#problems li").toMatch(
    /level.json, line 4 This is not JSON. Take out the comment/,
  );

  const { bytes } = await downloaded(page, "The project");
  const { readProjectZip } = await import("../../playground/download/read-zip.ts");
  const { files } = await readProjectZip(new File([bytes], "game.zip"));
  expect(Object.keys(files).sort()).toEqual(["level.json", "program.ts"]);
  expect((await playground.shared()).errors).toEqual([]);
});
