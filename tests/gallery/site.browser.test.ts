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
const PHONE_ON_ITS_SIDE = { viewport: { width: 640, height: 320 } };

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
    for (const canvas of await page.locator(".screen canvas").all())
      await expectInWindow(page, canvas);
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

test("on a phone, either way up, each scene is in view with all its buttons", async () => {
  const page = await open("", PHONE);
  for (const name of ["index", ...NAMES]) {
    await page.goto(new URL(`${name}.html`, page.url()).href);
    await page.locator(".screen canvas").first().waitFor();
    for (const { viewport } of [PHONE_ON_ITS_SIDE, PHONE]) {
      await page.setViewportSize(viewport);
      const hidden = () =>
        page.locator(".screen :is(canvas, button, input):visible").evaluateAll(
          (parts, { width, height }) =>
            parts
              .filter((part) => {
                const { left, top, right, bottom } = part.getBoundingClientRect();
                const isOnTop = (part.closest(".big-bang-pane") ?? part).contains(
                  document.elementFromPoint((left + right) / 2, (top + bottom) / 2),
                );
                return !isOnTop || left < 0 || top < 0 || right > width || bottom > height;
              })
              .map((part) => part.outerHTML),
          viewport,
        );
      await expect.poll(hidden, { message: `${name} at ${viewport.width}` }).toEqual([]);
    }
  }
});

test("on a phone, the game that plays itself covers only the scene, and a touch starts Breakout", async () => {
  const page = await open("", PHONE);
  const button = page.getByRole("button", { name: "move left" });
  for (const { viewport } of [PHONE_ON_ITS_SIDE, PHONE]) {
    await page.setViewportSize(viewport);
    const boxOf = (selector) =>
      page
        .locator(selector)
        .boundingBox()
        .then((box) => Object.values(box).map(Math.round));
    await expect.poll(() => boxOf(".demo")).toEqual(await boxOf(".screen canvas"));
  }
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

test("Debug takes over the play so far, and a second click goes on with it in the plain game", async () => {
  const page = await open("hermit-crab.html", LAPTOP);
  const button = page.getByRole("button", { name: "Debug", exact: true });
  await page.keyboard.press("Space");
  await button.click();
  await page.getByRole("button", { name: "Save trace" }).waitFor();
  await hear(page, "11 mm");
  expect(await button.getAttribute("aria-pressed")).toBe("true");
  expect(await violations(page)).toEqual([]);
  await button.click();
  expect(await page.locator(".big-bang-debugger").count()).toBe(0);
  await page.keyboard.press("Space");
  await hear(page, "12 mm");
});

test("a game for several keeps its players through Debug, back again, and Restart", async () => {
  const page = await open("ducklings.html", LAPTOP);
  const click = (name) => page.getByRole("button", { name, exact: true }).click();
  const players = () =>
    expect.poll(() =>
      page
        .locator(".big-bang-pane")
        .evaluateAll((all) => all.map((it) => it.dataset.player).join()),
    );
  await click("Add a player");
  await click("Remove player 1");
  await click("Debug");
  await page.getByRole("option", { name: "leave(1)" }).waitFor();
  await click("Add a player");
  await click("Debug");
  await players().toBe("2,3,4");
  await click("Restart");
  await players().toBe("1,2,3");
  expect([await page.locator(".big-bang-debugger").count(), await focusOf(page)]).toEqual([
    0,
    "canvas",
  ]);
});

test("at 1280 × 800, the debugger has Crossy Toad's scene, slider and world in view together", async () => {
  const page = await open("crossy-toad.html", { viewport: { width: 1280, height: 800 } });
  await page.getByRole("button", { name: "Debug", exact: true }).click();
  for (const role of ["tree", "slider", "application"])
    await expectInWindow(page, page.getByRole(role));
});

test("Restart keeps Breakout's wall, in the plain game and in the debugger", async () => {
  const page = await open("breakout.html");
  for (const key of ["ArrowUp", "+"]) await page.keyboard.press(key);
  await page.getByRole("button", { name: "Restart" }).click();
  await page.getByRole("button", { name: "Debug", exact: true }).click();
  await page.locator(".bbd-panel").getByRole("button", { name: "Restart" }).click();
  await page.getByRole("treeitem", { name: "rows: 5, columns: 11" }).waitFor();
});

test("Tab and Shift+Tab leave the state machine as it is", async () => {
  const page = await open("fsm.html");
  for (const key of ["a", "Tab", "Shift+Tab", "Shift+Tab", "Tab", "d"])
    await page.keyboard.press(key);
  await hear(page, "Accepted");
});

test("the built site holds the playground, which opens an example", async () => {
  await openInPlayground(await open("fsm.html"), "runMachine");
});

test("a button looks the same after a touch as before it", async () => {
  const page = await open("crossy-toad.html", PHONE);
  const button = page.getByRole("button", { name: "hop left" });
  const border = () => button.evaluate((it) => getComputedStyle(it).borderColor);
  const before = await border();
  await button.tap();
  await button.hover(); // a phone leaves its pointer where the finger was
  expect(await border()).toBe(before);
});
