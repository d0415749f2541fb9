import { pathToFileURL } from "node:url";
import type { Browser } from "puppeteer-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { shareFragment } from "../../playground/work/link.ts";
import { launchFirefox, visitInFirefox } from "../support/firefox.ts";
import { builtPage } from "./built-page.ts";
import { doFirstLesson } from "./first-lesson.ts";
import { GAME, SPRITE_GAME } from "./use-playground.ts";

let browser: Browser;
beforeAll(async () => void (browser = await launchFirefox()));
afterAll(() => browser.close());

test("the first lesson can be done in Firefox", { timeout: 600_000 }, async () => {
  const page = await visitInFirefox(browser, pathToFileURL(await builtPage()).href);
  onTestFinished(() => page.close());
  await doFirstLesson({
    evaluate: (expression) => page.evaluate(expression),
    click: (selector) => page.click(selector),
    type: (text) => page.keyboard.type(text),
    reload: () => page.reload(),
  });
});

test(
  "in Firefox too, a link's game runs, a picture is printed and an error has its line",
  { timeout: 600_000 },
  async () => {
    const files = {
      ...SPRITE_GAME.files,
      "a.test.ts": 'import "./program.ts";\nthrow new Error("oops");',
    };
    files["program.ts"] += "\nDOT;";
    const address =
      pathToFileURL(await builtPage()).href + shareFragment({ ...SPRITE_GAME, files });
    const page = await visitInFirefox(browser, address);
    onTestFinished(() => page.close());
    for (const selector of [GAME, "#log canvas", ".line.error"])
      await page.waitForSelector(selector);
    expect(await page.$eval(".line.error", (line) => line.textContent)).toBe(
      "a.test.ts, line 2 oops",
    );
  },
);
