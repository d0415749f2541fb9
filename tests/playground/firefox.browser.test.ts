import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { shareFragment } from "../../playground/work/link.ts";
import { launchFirefox, visitInFirefox } from "../support/firefox.ts";
import { builtPage } from "./built-page.ts";
import { GAME, SPRITE_GAME } from "./use-playground.ts";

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
    const browser = await launchFirefox();
    onTestFinished(() => browser.close());
    const page = await visitInFirefox(browser, address);
    for (const selector of [GAME, "#log canvas", ".line.error"])
      await page.waitForSelector(selector);
    expect(await page.$eval(".line.error", (line) => line.textContent)).toBe(
      "a.test.ts, line 2 oops",
    );
  },
);
