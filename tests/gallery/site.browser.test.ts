import axe from "axe-core";
import { expect, test } from "vitest";
import { findExamples } from "../../gallery/site/examples.ts";
import { buildGallery } from "./sites.ts";
import { hear, openInPlayground, pixelsOn, useSite } from "./use-site.ts";

const open = useSite(buildGallery);
const NAMES = findExamples().map(({ name }) => name);

/** What a browser's own bars leave of a screen of 1366 × 768. */
const LAPTOP = { viewport: { width: 1366, height: 650 } };
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

async function violations(page) {
  await page.evaluate(axe.source);
  const results = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  return results.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

async function expectInWindow(page, locator) {
  const { x, y, width, height } = await locator.boundingBox();
  expect(Math.min(x, y)).toBeGreaterThanOrEqual(0);
  expect(x + width).toBeLessThanOrEqual(page.viewportSize().width);
  expect(y + height).toBeLessThanOrEqual(page.viewportSize().height);
}

const focusOf = (page) => page.evaluate(() => document.activeElement.localName);

async function tabTo(page, words) {
  for (let presses = 0; presses < 40; presses += 1) {
    await page.keyboard.press("Tab");
    if ((await page.locator(":focus").textContent()).trim().startsWith(words)) return;
  }
  throw new Error(`Tab never reached ${words}.`);
}

test.each(["index", ...NAMES])(
  "%s.html has a game with the focus, fits a laptop and a phone, and passes axe",
  async (name) => {
    const page = await open(`${name}.html`, LAPTOP);
    expect(await focusOf(page)).toBe("canvas");
    await expectInWindow(page, page.locator(".screen canvas"));
    expect(await violations(page)).toEqual([]);
    await page.setViewportSize(PHONE.viewport);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  },
);

test("the front page has a card with a picture for each example, Breakout first", async () => {
  const page = await open("");
  const links = await page
    .locator(".card:has(img) a")
    .evaluateAll((all) => all.map((a) => a.getAttribute("href")));
  expect(links).toEqual(NAMES.map((name) => `${name}.html`));
  expect(links[0]).toBe("breakout.html");
  const widths = await page
    .locator(".card img")
    .evaluateAll((all) => all.map((img) => img.naturalWidth));
  expect(widths).not.toContain(0);
});

test("with the keyboard alone, a visitor picks an example, plays it, restarts it and reads it", async () => {
  const page = await open("");
  await tabTo(page, "Hermit crab");
  expect(await page.locator(".invitation").count()).toBe(1); // Tab did not start Breakout
  await page.keyboard.press("Enter");
  await hear(page, "10 mm");
  await page.keyboard.press("Space");
  await hear(page, "11 mm");
  await tabTo(page, "Restart");
  await page.keyboard.press("Enter");
  await hear(page, "10 mm");
  expect(await focusOf(page)).toBe("canvas");
  await tabTo(page, "crab.ts"); // the README's link
  await page.keyboard.press("Enter");
  await page.locator(".definition", { hasText: "growCrab" }).waitFor();
});

test("on a phone, Breakout and its steering are in view, and a touch starts it", async () => {
  const page = await open("", PHONE);
  const button = page.getByRole("button", { name: "move left" });
  await expectInWindow(page, page.locator(".screen canvas"));
  await expectInWindow(page, button);
  expect(await violations(page)).toEqual([]);
  const untouched = await pixelsOn(page);
  await button.tap();
  await expect.poll(() => pixelsOn(page)).not.toBe(untouched);
});

test("for a visitor who wants less motion, nothing moves until a click", async () => {
  const page = await open("", { reducedMotion: "reduce" });
  expect((await page.locator(".demo").boundingBox()).height).toBe(0);
  const untouched = await pixelsOn(page);
  await page.locator(".screen canvas").click();
  await expect.poll(() => pixelsOn(page)).not.toBe(untouched);
});

test("Debug takes over the play so far, and a second click goes back to the plain game", async () => {
  const page = await open("hermit-crab.html", LAPTOP);
  const button = page.getByRole("button", { name: "Debug", exact: true });
  await page.keyboard.press("Space");
  await button.click();
  await page.getByRole("button", { name: "Save trace" }).waitFor();
  await hear(page, "11 mm");
  expect(await button.getAttribute("aria-pressed")).toBe("true");
  expect(await violations(page)).toEqual([]);
  await button.click();
  await hear(page, "10 mm");
  expect(await page.locator(".big-bang-debugger").count()).toBe(0);
});

test("the built site holds the playground, which opens an example", async () => {
  await openInPlayground(await open("fsm.html"), "runMachine");
});
