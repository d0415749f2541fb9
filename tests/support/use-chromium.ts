import type { Browser, BrowserContextOptions } from "playwright-core";
import { afterAll, afterEach, beforeAll } from "vitest";
import { launchChromium, serveSource, visit, type Site, type Visit } from "./browser.ts";

/** Gives a test file one Chromium and one server. Returns a function that opens a blank page. */
export function useChromium(): (options?: BrowserContextOptions) => Promise<Visit> {
  let browser: Browser;
  let site: Site;
  beforeAll(async () => {
    [browser, site] = await Promise.all([launchChromium(), serveSource()]);
  });
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
  afterAll(() => Promise.all([browser.close(), site.close()]));
  return (options) => visit(browser, `${site.url}tests/support/blank.html`, options);
}
