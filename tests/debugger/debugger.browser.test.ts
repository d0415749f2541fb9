import axe from "axe-core";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { downloadFrom } from "../support/browser.ts";
import { useChromium } from "../support/use-chromium.ts";

const openPage = useChromium({
  debugging: "src/tools/debugger/index.ts",
});

/** A ball that the ticks move down and the keys move right, on a scene of this size. */
async function start(size = 300, viewport = { width: 1366, height: 650 }) {
  const visit = await openPage({ viewport, permissions: ["clipboard-read", "clipboard-write"] });
  await visit.page.evaluate((size) => {
    const ball = bb.label("<b>ball</b>", bb.square(20, "solid", "red"));
    window.program = {
      name: "Drop",
      initial: { x: 50, ticks: 0, note: "<img src=x>", ball },
      onTick: (w) => ({ ...w, ticks: w.ticks + 1 }),
      onKey: (w) => ({ ...w, x: w.x + 10 }),
      toDraw: (w) => bb.placeImage(ball, w.x, 60, bb.emptyScene(size, size)),
    };
    const parent = document.body.appendChild(document.createElement("main"));
    parent.innerHTML = '<h1 style="position: absolute; left: -99em">Drop</h1>';
    window.game = debugging.debug(program, { parent });
  }, size);
  return visit;
}

const openPlay = (page: Page) =>
  page.evaluate(() =>
    game.open({ seed: 0, events: [bb.ticks(40), bb.press("a"), bb.release("a"), bb.ticks(8)] }),
  );
const position = (page: Page) => expect.poll(() => page.locator(".bbd-position").innerText());
const row = (page: Page, name: string) =>
  expect.poll(() =>
    page
      .getByRole("treeitem")
      .filter({ hasText: new RegExp(`^${name}:`) })
      .textContent(),
  );
const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();

test("a game is played, paused, rewound and played on with the keyboard alone", async () => {
  const { page, errors } = await start();
  const { keyboard } = page;
  await row(page, "ticks").toMatch(/^ticks: [1-9]/);
  await keyboard.press("ArrowRight");
  await row(page, "x").toMatch(/^x: 60/);
  await keyboard.press("Tab");
  await keyboard.press("Enter");
  await page.getByRole("button", { name: "Play", exact: true }).waitFor();

  while ((await page.evaluate(() => document.activeElement.role)) !== "listbox")
    await keyboard.press("Tab");
  await keyboard.press("Home");
  await position(page).toMatch(/^Step 0 of/);
  await keyboard.press("ArrowDown");
  await keyboard.press("ArrowDown");
  expect(await page.getByRole("option", { name: /press/, selected: true }).innerText()).toContain(
    'press("right")',
  );
  await row(page, "x").toBe("x: 60 was 50");

  await keyboard.press("Tab");
  await keyboard.press("ArrowLeft");
  expect(await page.getByRole("treeitem").count()).toBe(1);
  await keyboard.press("Enter");

  await keyboard.press("Alt+p");
  await keyboard.press("a");
  await keyboard.press("Alt+p");
  await row(page, "x").toMatch(/^x: 70/);
  await keyboard.press("Home");
  await keyboard.press("ArrowRight");
  await position(page).toMatch(/^Step 1 of/);
  expect(errors).toEqual([]);
});

test("the slider repaints the scene, and a replay runs to the end by itself", async () => {
  const { page } = await start();
  await openPlay(page);
  const isRedAt65 = () =>
    page
      .locator("canvas")
      .first()
      .evaluate((canvas) => canvas.getContext("2d").getImageData(65, 60, 1, 1).data[1] === 0);
  await position(page).toBe("Step 50 of 50");
  expect(await isRedAt65()).toBe(true);
  await page.getByRole("slider").fill("40");
  expect(await isRedAt65()).toBe(false);
  await page.getByRole("combobox", { name: "Speed" }).selectOption("0.5");
  await press(page, "Replay");
  await position(page).toBe("Step 50 of 50");
  expect(await isRedAt65()).toBe(true);
});

test("pointing, by mouse or arrow keys, gives the scene's coordinates and labels as text", async () => {
  const { page } = await start(800);
  await openPlay(page);
  const canvas = page.getByRole("application");
  const shrink = (await canvas.boundingBox()).width / 800;
  expect(shrink).toBeLessThan(1);
  await canvas.hover({ position: { x: 60 * shrink, y: 60 * shrink } });
  const readout = page.locator(".bbd-readout");
  expect(await readout.innerText()).toMatch(
    /^\((58|59|60), (58|59|60)\)\n<b>ball<\/b>: 20 × 20, centre \(60, 60\)$/,
  );
  await page.mouse.move(0, 0);
  await canvas.press("ArrowLeft");
  await canvas.press("ArrowLeft");
  expect(await readout.innerText()).toBe("(390, 400)");
  await row(page, "note").toBe('note: "<img src=x>"');
});

test("a saved trace opens again, even as Windows saves it, and a bad file loses nothing", async () => {
  const { page } = await start();
  await openPlay(page);
  const { name, text } = await downloadFrom(page, "Save trace");
  expect(name).toBe("drop.trace.json");
  await press(page, "Restart");
  const open = (buffer: Buffer) =>
    page.locator("input[type=file]").setInputFiles({ name, mimeType: "application/json", buffer });
  await open(Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, "utf16le"));
  await page.getByRole("button", { name: "Play", exact: true }).waitFor();
  await position(page).toBe("Step 50 of 50");
  await open(Buffer.from(text.slice(0, 80)));
  await page.getByText("drop.trace.json was not opened").waitFor();
  await position(page).toBe("Step 50 of 50");
});

test("Copy as test fills the clipboard", async () => {
  const { page } = await start();
  await openPlay(page);
  await press(page, "Copy as test");
  await page.getByText("Copied.").waitFor();
  const code = await page.evaluate(() => navigator.clipboard.readText());
  expect(code).toContain('[ticks(40), press("a"), release("a"), ticks(8)]');
  await page.keyboard.press("Escape");
  expect(await page.getByRole("dialog").count()).toBe(0);
});

test("a crash is explained, axe finds no violation, and stop leaves nothing behind", async () => {
  const { page } = await start();
  await openPlay(page);
  await page.evaluate(() => game.load({ ...program, onKey: (w) => ({ ...w, x: NaN }) }));
  await expect.poll(() => page.getByRole("alert").innerText()).toMatch(/step 41\.\nonKey/);
  await page.evaluate(axe.source);
  const violations = () =>
    page.evaluate(async () =>
      (await window.axe.run()).violations.map(({ id, nodes }) => [id, nodes[0].html]),
    );
  expect(await violations()).toEqual([]);
  await press(page, "‹ Back");
  expect(await violations()).toEqual([]);
  await page.evaluate(() => game.stop());
  expect(await page.locator("main > :not(h1)").count()).toBe(0);
});

test("a scene too large for a canvas is explained", async () => {
  const { page } = await start(9000);
  await expect.poll(() => page.getByRole("alert").innerText()).toContain("at most 8192");
});

test.each([600, 800])(
  "a game %i pixels square fits on a laptop with the whole panel beside it",
  async (size) => {
    const { page } = await start(size);
    const [canvas, tree] = await Promise.all(
      ["application", "tree"].map((role) => page.getByRole(role).boundingBox()),
    );
    expect(tree.x).toBeGreaterThan(canvas.x + canvas.width);
    const overflow = () =>
      page.evaluate(() => [
        document.documentElement.scrollWidth - innerWidth,
        document.documentElement.scrollHeight - innerHeight,
      ]);
    expect(await overflow()).toEqual([0, 0]);
    await page.setViewportSize({ width: 340, height: 1400 });
    expect(await overflow()).toEqual([0, 0]);
  },
);
