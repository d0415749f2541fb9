import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { violations } from "./accessibility.ts";
import { GAME, goToHash, press, textOf, usePlayground } from "./use-playground.ts";

const playground = usePlayground();

const PHONE = { width: 390, height: 664 };
const LAPTOP = { width: 1366, height: 768 };
const SCREENS = [
  PHONE,
  { width: 320, height: 568 },
  { width: 844, height: 340 },
  { width: 768, height: 950 },
  LAPTOP,
];

/** Are the element's top, middle and bottom all on the screen, with nothing over them? */
function isInView(page: Page, selector: string): Promise<boolean> {
  return page.locator(selector).evaluate((element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return [0.05, 0.5, 0.95].every((down) =>
      element.contains(document.elementFromPoint(left + width / 2, top + height * down)),
    );
  });
}

test("on every screen, Run and its result are in view and the page does not scroll", async () => {
  const { page } = await playground.shared();
  for (const [hash, result] of [
    ["#example=breakout", GAME],
    ["#lesson=01-pictures", "#log canvas"],
  ]) {
    await goToHash(page, hash);
    await page.locator(result).waitFor();
    for (const size of SCREENS) {
      await page.setViewportSize(size);
      const message = `${hash} at ${size.width}`;
      await expect.poll(() => isInView(page, result), { message, timeout: 10_000 }).toBe(true);
      expect(await isInView(page, "#run"), message).toBe(true);
      const whole = await page.evaluate(() => {
        const { scrollWidth: width, scrollHeight: height } = document.documentElement;
        return { width, height };
      });
      expect(whole, message).toEqual(size);
    }
  }
  await page.setViewportSize(PHONE);
  await press(page, "Show code");
  expect(await isInView(page, "#editor")).toBe(true);
  await goToHash(page, "#example=breakout");
  await press(page, "Larger");
  expect(await isInView(page, ".bbd-main")).toBe(true);
  await page.locator(".cm-content").focus();
  expect(await isInView(page, "#editor")).toBe(true);
});

const BUSY = `import { bigBang, checkExpect, circle } from "big-bang-ts";
function grow(size: number): number {
  return size > 90 ? 1 : size + 1;
}
checkExpect(grow(1), 3);
const words: string = 1;
circle(9, "solid", "black");
bigBang({ initial: 1, onKey: grow, toDraw: (size) => circle(size + 40, "solid", "black") });`;

test("Tab reaches every control, and axe-core finds nothing, light or dark, large or small", async () => {
  const page = await playground.load({ files: { "program.ts": BUSY }, lesson: "02-numbers" });
  await page.locator(GAME).waitFor();
  await textOf(page, "#problem-count").toContain("1 problem");
  await page.fill("#name", "Busy");
  for (const [size, colorScheme] of [
    [LAPTOP, "dark"],
    [PHONE, "dark"],
    [PHONE, "light"],
  ] as const) {
    await page.setViewportSize(size);
    await page.emulateMedia({ colorScheme });
    expect(await violations(page), `${colorScheme} at ${size.width}`).toEqual([]);
    expect(await missedByTab(page)).toEqual([]);
  }
  await page.emulateMedia({ colorScheme: "dark" });
  for (const selector of [GAME, "#log canvas"]) {
    const ground = await page
      .locator(selector)
      .evaluate((it) => getComputedStyle(it).backgroundColor);
    expect(ground).toBe("rgb(255, 255, 255)");
  }
  for (const name of ["Open", "Share", "for now", "Stepper for the check"]) {
    await page.getByRole("button", { name }).first().press("Enter");
    await page.getByRole("dialog").waitFor();
    expect(await violations(page), name).toEqual([]);
    await page.keyboard.press("Escape");
  }
});

/** Tabs from Run to the last button, and gives the controls that never had the focus. */
async function missedByTab(page: Page): Promise<string[]> {
  await page.evaluate(() => {
    window.reached = new Set();
    document.body.addEventListener("focusin", ({ target }) => window.reached.add(target));
  });
  await page.focus("#run");
  for (let count = 0; count < 80; count += 1) {
    const at = await page.evaluate(() => document.activeElement.id || document.activeElement.role);
    if (at === "step-line") break;
    if (at === "textbox") await page.keyboard.press("Escape");
    await page.keyboard.press("Tab");
  }
  return page.evaluate(() =>
    [...document.querySelectorAll("button:enabled, a, input, select, summary")]
      .filter((control) => control.checkVisibility() && !window.reached.has(control))
      .map((control) => control.outerHTML),
  );
}

test("on a laptop, the debugger's time controls are on one row", async () => {
  const { page } = await playground.shared();
  await page.setViewportSize(LAPTOP);
  await goToHash(page, "#example=rocket");
  await page.locator(GAME).waitFor();
  const rows = () =>
    page
      .locator(".bbd-transport .bbd-buttons > *")
      .evaluateAll((all) => new Set(all.map((it) => it.offsetTop)).size);
  await expect.poll(rows).toBe(1);
});
