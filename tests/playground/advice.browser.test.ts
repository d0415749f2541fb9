import { expect, test } from "vitest";
import { violations } from "./accessibility.ts";
import { goToHash, textOf, usePlayground } from "./use-playground.ts";

const playground = usePlayground();

const CARELESS = `import { circle } from "big-bang-ts";

function steer(x: number, key: string) {
  let step = Math.random();
  if (key = "left") return x - step;
  return key === "ArrowRight" ? x + step : x;
}
circle(8, "solid", "red");`;

/** Presses Tab until the focus is on a control with these words. */
async function tabTo(page, words: string, key = "Tab"): Promise<void> {
  for (let presses = 0; presses < 80; presses += 1) {
    await page.keyboard.press(key);
    const name = await page.evaluate(
      () => (document.activeElement.closest("label") ?? document.activeElement).textContent,
    );
    if (name === words) return;
  }
  throw new Error(`The keyboard does not reach "${words}".`);
}

test("advice stops no Run, and is followed, turned off and shared with the keyboard alone", async () => {
  // As in a link from before there were rules.
  const page = await playground.load({ files: { "program.ts": CARELESS }, rules: undefined });
  await page.locator("#log canvas").waitFor();
  await textOf(page, "#problem-count").toBe("8 suggestions");
  await textOf(page, "#problems .advice").toMatch(
    /line 3 .*signature.*KeyEvent.*purpose.*no example.*line 4 .*Math.random.*not let.*line 5 .*write ===.*line 6 .*Write "right"/s,
  );
  expect(await page.locator(".cm-lintRange-error, #problem-count.failed").count()).toBe(0);
  expect(await page.locator(".cm-lintRange-info").count()).toBeGreaterThan(0);
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    expect(await violations(page)).toEqual([]);
  }

  await page.locator(".cm-content").focus();
  await page.keyboard.press("Escape");
  await tabTo(page, 'Change to key === "left"');
  await page.keyboard.press("Enter");
  await textOf(page, ".cm-line").toContain('if (key === "left")');
  await textOf(page, "#problem-count").toBe("7 suggestions");

  await page.keyboard.press("Escape");
  await tabTo(page, "Share", "Shift+Tab");
  await page.keyboard.press("Enter");
  await tabTo(page, "Choose the advice that it gives");
  await page.keyboard.press("Enter");
  await tabTo(page, "Each function has an example");
  await page.keyboard.press("Space");
  await textOf(page, "#problem-count").toBe("6 suggestions");
  expect(await violations(page)).toEqual([]);
  const link = await page.getByLabel("The link").inputValue();
  await page.keyboard.press("Escape");

  const { page: student, errors } = await playground.fresh(link);
  await textOf(student, "#problem-count").toBe("6 suggestions");
  await textOf(student, "#problems").not.toContain("has no example");
  expect(errors).toEqual([]);
  await student.close();
});

test("a lesson gives only the advice that it has reached, and an error is not repeated as advice", async () => {
  const { page } = await playground.shared();
  await goToHash(page, "#lesson=01-pictures");
  await textOf(page, "#lesson h2").toContain("Pictures");
  await textOf(page, "#lesson").not.toContain("no-mutation");
  await page
    .locator(".cm-content")
    .fill("function f() {}\nlet a = 1;\nconst B = 1;\nif (B = 2) {}");
  await textOf(page, "#problem-count").toBe("1 problem, 1 suggestion");
  await textOf(page, "#problems li").toMatch(/line 4 .*write ===.*line 2 .*not let/s);
});

test("slips that a game would hide are each told at their own line", async () => {
  const code = `import { bigBang, circle, posn, type Posn } from "big-bang-ts";
// todo
function eats(head: Posn): boolean { return head === posn(1, 1); }
function fall(y: number) { y + 1; }
const draw = () => circle(8, solid, "red");
bigBang({ initial: 0, toDraw: draw, onTick: fall,
  ticksPerSecond: 1 / 10 });`;
  const rules = ["real-purpose", "is-equal", "clock-rate"];
  const page = await playground.load({ files: { "program.ts": code }, rules });
  for (const words of [
    /line 3 .*puts the work off/,
    /line 3 .*Write isEqual\(head, posn\(1, 1\)\)/,
    /line 4 fall gives back no value/,
    /line 5 Put quotes round it: "solid"/,
    /line 7 .*Write ticksPerSecond: 10/,
  ]) {
    await textOf(page, "#problems li").toMatch(words);
  }
});

test("Enter writes no completion that was not chosen", async () => {
  const page = await playground.load("const ball = { speed: 1 };\n");
  const enterWhenOffered = async (typed: string, ...keys: string[]) => {
    await page.keyboard.type(typed);
    await page.locator(".cm-completionLabel").first().waitFor();
    // The editor ignores Enter in a list's first 75 milliseconds.
    const shown = await page.evaluate(() => Date.now());
    await page.waitForFunction((since) => Date.now() - since > 75, shown);
    for (const key of [...keys, "Enter"]) await page.keyboard.press(key);
  };
  await page.locator(".cm-content").focus();
  await page.keyboard.press("Control+End");
  await page.keyboard.type('nope; const C = "blue"');
  // Problems are asked for after any completion, so that has had its turn.
  await textOf(page, "#problems").toContain("nope is not defined");
  expect(await page.locator(".cm-completionLabel").count()).toBe(0);
  await page.keyboard.press("Enter");
  await enterWhenOffered("const D = rhmb");
  await enterWhenOffered("const E = ball.", "ArrowDown");
  await textOf(page, ".cm-line").toMatch(/"blue"\n *const D = rhmb\n *const E = ball.speed$/);
});
