// The playground from file://, in Chromium: how long a student waits for a picture.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import type { Browser, Page } from "playwright-core";
import { builtPage } from "../../tests/playground/built-page.ts";
import { launchChromium } from "../../tests/support/browser.ts";

const RUNS = 7;
const SCREEN = { viewport: { width: 1366, height: 768 } };

/** A student does not press Run twice in a row at once. In milliseconds. */
const BETWEEN_RUNS = 1500;

/** Notes the time of each Run, and of the first frame after it in which a new game is painted. */
const WATCH = `
  window.frameTimes = [];
  const seen = new WeakSet();
  addEventListener("click", (event) => (window.pressedAt = event.timeStamp), true);
  requestAnimationFrame(function look() {
    const canvas = document.querySelector("#stage .big-bang > canvas[width]");
    if (canvas && !seen.has(canvas)) {
      seen.add(canvas);
      canvas.getContext("2d").getImageData(0, 0, 1, 1);
      frameTimes.push(performance.now() - (window.pressedAt ?? 0));
    }
    requestAnimationFrame(look);
  });`;

export async function run(): Promise<void> {
  const path = await builtPage();
  const address = pathToFileURL(path).href;
  const browser = await launchChromium();
  try {
    const openings = await timeOpenings(browser, address);
    const links = await timeOpenings(browser, `${address}#lesson=02-numbers`);
    const page = await open(browser, `${address}#example=breakout`);
    await page.getByText("No problems").waitFor();
    console.table({
      "opening the page, to a running first program": summary(openings),
      "opening a lesson, which has to be compiled": summary(links),
      "Run, to Breakout's first frame": summary(await timeRuns(page, "")),
      "the same, straight after an edit": summary(await timeRuns(page, " ")),
    });
    console.log(
      `The page is ${(gzipSync(readFileSync(path)).length / 1e6).toFixed(2)} MB gzipped.`,
    );
  } finally {
    await browser.close();
  }
}

/** In a fresh profile, so that nothing is cached. */
async function open(browser: Browser, address: string): Promise<Page> {
  const page = await (await browser.newContext({ ...SCREEN, offline: true })).newPage();
  await page.addInitScript(WATCH);
  await page.goto(address);
  return page;
}

async function frameTime(page: Page, index: number): Promise<number> {
  const time = await page.waitForFunction(`frameTimes[${index}]`, undefined, { polling: 100 });
  return (await time.jsonValue()) as number;
}

async function timeOpenings(browser: Browser, address: string): Promise<readonly number[]> {
  const times: number[] = [];
  for (let count = 0; count < RUNS; count += 1) {
    const page = await open(browser, address);
    times.push(await frameTime(page, 0));
    await page.context().close();
  }
  return times;
}

async function timeRuns(page: Page, typed: string): Promise<readonly number[]> {
  const times: number[] = [];
  for (let count = 0; count < RUNS; count += 1) {
    await page.waitForTimeout(BETWEEN_RUNS);
    const index = await page.evaluate<number>("frameTimes.length");
    if (typed !== "") await page.locator(".cm-content").pressSequentially(typed);
    await page.click("#run");
    times.push(await frameTime(page, index));
  }
  return times;
}

function summary(times: readonly number[]): Record<"median ms" | "best ms" | "worst ms", number> {
  const sorted = times.map(Math.round).toSorted((a, b) => a - b);
  const at = (share: number): number => sorted[Math.round(share * (RUNS - 1))] ?? NaN;
  return { "median ms": at(0.5), "best ms": at(0), "worst ms": at(1) };
}
