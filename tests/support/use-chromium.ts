import type { Browser, BrowserContextOptions } from "playwright-core";
import { afterAll, afterEach, beforeAll } from "vitest";
import { launchChromium, visit, type Site, type Visit } from "./browser.ts";
import { serveBundle, type Globals } from "./serve-bundle.ts";

/**
 * Gives a test file one Chromium and one server. Returns a function that opens a blank page, in
 * which the library is the global `bb`, beside any other `globals`.
 */
export function useChromium(
  globals: Globals = {},
): (options?: BrowserContextOptions) => Promise<Visit> {
  let browser: Browser;
  let site: Site;
  beforeAll(async () => {
    [browser, site] = await Promise.all([launchChromium(), serveBundle(globals)]);
  });
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
  afterAll(() => Promise.all([browser.close(), site.close()]));
  return (options) => visit(browser, site.url, options);
}
