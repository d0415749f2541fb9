import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { launchChromium, visit, type Site } from "../support/browser.ts";

/** A build bundles the playground too, and that holds the TypeScript compiler. */
const SETUP_TIMEOUT = 900_000;

/**
 * Gives a test file one Chromium and one gallery. Returns a function that opens a page of it and
 * waits for its game. A test fails if its page logged an error or asked another host for anything.
 */
export function useSite(
  makeSite: () => Promise<Site>,
): (path: string, options?: BrowserContextOptions) => Promise<Page> {
  let browser: Browser;
  let site: Site;
  const faults: string[][] = [];
  beforeAll(async () => {
    site = await makeSite();
    browser = await launchChromium();
  }, SETUP_TIMEOUT);
  afterEach(async () => {
    const found = faults.splice(0).flat();
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(found).toEqual([]);
  });
  afterAll(() => Promise.all([browser.close(), site.close()]));
  return async (path, options) => {
    const { page, errors, blocked } = await visit(browser, site.url + path, options);
    faults.push(errors, blocked);
    await page.locator(".screen canvas").first().waitFor();
    return page;
  };
}

/** Waits until the game tells a screen reader something. */
export function hear(page: Page, words: string): Promise<void> {
  return page.locator(".big-bang-speech", { hasText: words }).waitFor({ state: "attached" });
}

/** What the game's canvas now shows. */
export function pixelsOn(page: Page): Promise<string> {
  return page.locator(".screen canvas").evaluate((canvas) => canvas.toDataURL());
}

/** Follows the page's link to the playground, and waits for that to hold this code. */
export async function openInPlayground(page: Page, code: string): Promise<void> {
  await page.getByRole("link", { name: "Open in the playground" }).click();
  await page.locator("#editor", { hasText: code }).waitFor({ timeout: 200_000 });
}
