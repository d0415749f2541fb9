import { readFileSync } from "node:fs";
import type { Frame, Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { shareFragment } from "../../playground/work/link.ts";
import { launchChromium, visit } from "../support/browser.ts";
import { servePages } from "../support/serve-pages.ts";
import { builtPage } from "./built-page.ts";
import { violations } from "./accessibility.ts";
import { GAME, press, SPRITE_GAME, textOf } from "./use-playground.ts";

const pages: Record<string, string> = {};
let [site, browser] = [];
beforeAll(async () => {
  pages["playground.html"] = readFileSync(await builtPage(), "utf8");
  [site, browser] = await Promise.all([servePages(pages), launchChromium()]);
}, 600_000);
afterAll(() => Promise.all([browser.close(), site.close()]));

async function open(path: string): Promise<Page> {
  const { page } = await visit(browser, site.url + path);
  onTestFinished(() => page.context().close());
  return page;
}

async function embedsOf(page: Page): Promise<Frame[]> {
  const handles = await page.locator("iframe").elementHandles();
  const frames = await Promise.all(handles.map((handle) => handle.contentFrame()));
  for (const frame of frames) await frame.locator(GAME).waitFor();
  return frames;
}

async function typeAtStart(frame: Frame, text: string): Promise<void> {
  await frame.locator(".cm-line").first().click();
  await frame.page().keyboard.press("Control+Home");
  await frame.page().keyboard.insertText(text);
}

const comments = (frame: Frame | Page) => textOf(frame, ".cm-line .tok-comment");

test("embeds leave their course page alone, and each keeps its own work", async () => {
  const teacher = await open(`playground.html${shareFragment(SPRITE_GAME)}`);
  await teacher.locator(GAME).waitFor();
  await press(teacher, "Share");
  const html = (await teacher.getByLabel("The HTML").inputValue()).replace('loading="lazy"', "");
  await teacher.close();
  pages.course = `<p style="height: 2000px">Week 1</p>${html}${html}`;
  const page = await open("course");
  let [first, second] = await embedsOf(page);
  const host = () => page.evaluate(() => [scrollY, document.activeElement.tagName, history.length]);
  const [, , entries] = await host();
  expect(await host()).toEqual([0, "BODY", entries]);

  await typeAtStart(first, "/* one */");
  await typeAtStart(second, "/* two */");
  await press(second, "Run");
  await expect.poll(() => second.evaluate(() => document.activeElement.tagName)).toBe("CANVAS");
  await page.reload();
  [first, second] = await embedsOf(page);
  await comments(first).toBe("/* one */");
  await comments(second).toBe("/* two */");
  expect(await violations(first)).toEqual([]);

  await first.getByRole("button", { name: "Reset" }).dblclick();
  await comments(first).toBe("");
  await press(first, "Undo");
  await comments(first).toBe("/* one */");
  expect(await page.evaluate(() => [history.length, localStorage.length])).toEqual([entries, 2]);

  // The teacher mends the starter, and the work is still to be had.
  const mended = shareFragment({ ...SPRITE_GAME, name: "Mended" }).slice(1);
  pages.course = html.replace(/code=[^"]*/, mended);
  await page.reload();
  [first] = await embedsOf(page);
  await comments(first).toBe("");
  await press(first, "Use that");
  await comments(first).toBe("/* one */");
});

test("an embed that is given no storage says so, and its work goes to the full playground", async () => {
  const sandbox = "allow-scripts allow-popups allow-popups-to-escape-sandbox";
  pages.strict = `<iframe sandbox="${sandbox}" width="700" height="480" src="playground.html#embed=a&example=rocket"></iframe>`;
  const page = await open("strict");
  const [frame] = await embedsOf(page);
  await textOf(frame, "#storage").toBe("");
  await typeAtStart(frame, "/* mine */");
  await textOf(frame, "#storage").toContain("does not save your work inside this page");
  const [full] = await Promise.all([
    page.context().waitForEvent("page"),
    frame.getByRole("link", { name: "Open in the playground" }).click(),
  ]);
  await comments(full).toContain("/* mine */");
  expect(await full.isVisible("#open")).toBe(true);
});
