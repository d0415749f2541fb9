import { launch, type Browser, type Page } from "puppeteer-core";
import { findBrowser, isOwn } from "./browser.ts";

export function launchFirefox(): Promise<Browser> {
  return launch({
    browser: "firefox",
    executablePath: findBrowser("FIREFOX_PATH", ["firefox-esr", "firefox"]),
    timeout: 120_000,
    defaultViewport: { width: 1280, height: 720 }, // as in Chromium
    // Firefox's own background requests then find no host to go to.
    extraPrefsFirefox: { "network.dns.disabled": true },
  });
}

/** Opens an address in a new tab that can reach only that address's server. */
export async function visitInFirefox(browser: Browser, address: string): Promise<Page> {
  const page = await browser.newPage();
  page.setDefaultTimeout(90_000);
  await page.setRequestInterception(true);
  page.on("request", (request) => {
    const answer = isOwn(request.url(), address) ? request.continue() : request.abort();
    answer.catch(() => undefined); // the tab may have closed meanwhile
  });
  await page.goto(address);
  return page;
}
