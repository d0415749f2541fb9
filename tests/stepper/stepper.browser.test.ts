import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { violations } from "../playground/accessibility.ts";
import { GAME, goToHash, press, textOf, usePlayground } from "../playground/use-playground.ts";

const playground = usePlayground();
const [SENTENCE, HERE] = ["#stepper .sentence", "#stepper .trail b"];

async function expectAccessible(page: Page): Promise<void> {
  expect(await violations(page)).toEqual([]);
}

const PROGRAM = `import { checkExpect, circle, emptyScene, placeImage } from "big-bang-ts";
const BALL = { name: "<img src=x onerror=alert(1)>", center: { x: 20, y: 30 }, radius: 8 };
function draw(ball) {
  const dot = circle(ball.radius, "solid", "red");
  return placeImage(dot, ball.center.x, ball.center.y, emptyScene(400, 300));
}
function sum(n) { return n === 0 ? 0 : n + sum(n - 1); }
function spin() { while (true) {} }
checkExpect(draw(BALL), emptyScene(400, 300));
checkExpect(draw({ radius: 1 }), 0);
`;

test("a check is stepped with the keyboard alone, on a laptop and on a phone", async () => {
  const page = await playground.load(PROGRAM);
  const opener = page.getByRole("button", { name: "Stepper for the check at program.ts, line 9" });
  await opener.waitFor();
  await expectAccessible(page);
  await opener.press("Enter");
  await textOf(page, SENTENCE).toMatch(/^BALL gives/);
  for (const [key, sentence] of [
    ["Enter", /^draw\(/],
    ["ArrowRight", /^ball.radius gives 8/],
    ["ArrowRight", /^circle\(8/],
    ["End", /^draw\(\{…\}\) gives/],
    ["ArrowLeft", /^placeImage\(/],
  ]) {
    await page.keyboard.press(key);
    await textOf(page, SENTENCE).toMatch(sentence);
  }
  expect(await page.locator("#stepper pre canvas").count()).toBe(3);
  await page.locator("#stepper .names .fold").press("Enter");
  await textOf(page, "#stepper .names").toContain('name: "<img src=x onerror=alert(1)>"');
  expect(await page.locator("#stepper img").count()).toBe(0);
  await expectAccessible(page);

  const laptop = page.viewportSize();
  await page.setViewportSize({ width: 360, height: 640 });
  await page.emulateMedia({ colorScheme: "dark" });
  await expectAccessible(page);
  const overflows = (it) => it.scrollWidth > it.clientWidth || it.scrollHeight > it.clientHeight;
  expect(await page.locator("body > dialog").evaluate(overflows)).toBe(false);
  await page.setViewportSize(laptop);
  await page.emulateMedia({ colorScheme: "light" });
  await page.keyboard.press("Escape");
  await expect.poll(() => opener.evaluate((it) => it === document.activeElement)).toBe(true);
});

test("the Interactions line steps a deep recursion and an endless loop", async () => {
  const page = await playground.load(PROGRAM);
  await page.fill("#prompt", "sum(10000)");
  await page.press("#prompt", "Shift+Enter");
  await textOf(page, SENTENCE).toContain("gives 50005000");
  await page.keyboard.press("Escape");
  await page.fill("#prompt", "spin()");
  await page.click("#step-line");
  await textOf(page, SENTENCE).toContain("endless loop");
  await page.keyboard.press("Escape");
});

test("a check that threw before it could compare leads to the call that threw", async () => {
  const page = await playground.load(PROGRAM);
  await press(page, "Stepper for the check at program.ts, line 10");
  await press(page, "Go to the error");
  await textOf(page, HERE).toBe("draw({ radius: 1 })");
  await textOf(page, SENTENCE).toMatch(/^ball.center.x fails/);
  await expectAccessible(page);
  await page.click("#stepper .where button");
  await textOf(page, ".cm-activeLine").toContain("return placeImage(dot");
});

test("the debugger opens the step on show, and a stage of Breakout's tick can be entered", async () => {
  const { page, errors } = await playground.shared();
  await goToHash(page, "#example=breakout");
  await page.locator(GAME).waitFor();
  await textOf(page, "#stage").toMatch(/\d+ ticks/);
  await expectAccessible(page);
  await page.locator("#stage").getByRole("button", { name: "Stepper" }).click();
  await textOf(page, "#stepper .trail").toMatch(/^Step \d+: a ticktick\(\{…\}\)$/);
  await page.keyboard.press("ArrowRight");
  await textOf(page, "#stepper ol").toContain("moveBall({…}) → {…}");
  await textOf(page, "#stepper ol").toContain("leaveClearedLevel({…}) → the same");
  await expectAccessible(page);
  await press(page, /^moveBall/);
  await textOf(page, HERE).toBe("moveBall({…})");
  await textOf(page, "#stepper .where").toContain("tick.ts");
  expect(errors).toEqual([]);
});
