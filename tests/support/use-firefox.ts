import type { Browser, Page } from "puppeteer-core";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import type { Site } from "./browser.ts";
import { launchFirefox, visitInFirefox } from "./firefox.ts";
import { serveBundle, type Globals } from "./serve-bundle.ts";

/** As `useChromium`, in Firefox. Its pages are Puppeteer's. */
export function useFirefox(globals: Globals = {}): () => Promise<Page> {
  let browser: Browser;
  let site: Site;
  beforeAll(async () => {
    [browser, site] = await Promise.all([launchFirefox(), serveBundle(globals)]);
  });
  afterAll(() => Promise.all([browser.close(), site.close()]));
  return async () => {
    const page = await visitInFirefox(browser, site.url);
    onTestFinished(() => page.close());
    return page;
  };
}
