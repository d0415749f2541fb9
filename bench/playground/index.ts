// The playground from file://, in Chromium: how long a student waits for a picture.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import type { Browser, Page } from "playwright-core";
import { shareFragment } from "../../playground/work/link.ts";
import { builtPage } from "../../tests/playground/built-page.ts";
import { launchChromium } from "../../tests/support/browser.ts";
import { timeCounters } from "./counters.ts";
import { timeExercises } from "./exercises.ts";

const RUNS = 7;
const SCREEN = { viewport: { width: 1366, height: 768 } };

/** A student does not press Run twice in a row at once. In milliseconds. */
const BETWEEN_RUNS = 1500;

const RECURSION = {
  name: "Sum",
  files: {
    "program.ts": "function sum(n: number): number { return n === 0 ? 0 : n + sum(n - 1); }",
  },
  sprites: {},
};

/** Notes the time of each click, and of the first frame after it with a new game or a new stepper. */
const WATCH = `
  window.frameTimes = [];
  window.stepperTimes = [];
  const seen = new WeakSet();
  addEventListener("click", (event) => (window.pressedAt = event.timeStamp), true);
  requestAnimationFrame(function look() {
    const canvas = document.querySelector("#stage .big-bang > canvas[width]");
    if (canvas && !seen.has(canvas)) {
      seen.add(canvas);
      canvas.getContext("2d").getImageData(0, 0, 1, 1);
      frameTimes.push(performance.now() - (window.pressedAt ?? 0));
    }
    const trail = document.querySelector("#stepper .trail:not(:empty)");
    if (trail && !seen.has(trail)) {
      seen.add(trail);
      stepperTimes.push(performance.now() - window.pressedAt);
    }
    requestAnimationFrame(look);
  });`;

export async function run(): Promise<void> {
  console.log(await timeCounters());
  const path = await builtPage();
  const address = pathToFileURL(path).href;
  const browser = await launchChromium();
  try {
    const openings = await timeOpenings(browser, address);
    const links = await timeOpenings(browser, `${address}#lesson=02-numbers`);
    const lesson = (): Promise<Page> => open(browser, `${address}#lesson=02-numbers`);
    const answers = Object.entries(await timeExercises(lesson, RUNS, BETWEEN_RUNS));
    const page = await open(browser, `${address}#example=breakout`);
    await page.getByText("No problems").waitFor();
    console.table({
      "opening the page, to a running first program": summary(openings),
      "opening a lesson, which has to be compiled": summary(links),
      "Run, to Breakout's first frame": summary(await timeRuns(page, "")),
      "the same, straight after an edit": summary(await timeRuns(page, " ")),
      "Stepper, to a tick of Breakout": summary(await timeStepper(page, stepTick, "a tick")),
      "Stepper, to a recursion 10,000 deep": summary(await timeRecursion(page)),
      ...Object.fromEntries(answers.map(([name, times]) => [name, summary(times)])),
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

/** Each time on a new run, whose files the stepper has not read and whose thread is cold. */
async function timeStepper(
  page: Page,
  start: (page: Page) => Promise<void>,
  expected: string,
): Promise<readonly number[]> {
  const times: number[] = [];
  for (let count = 0; count < RUNS; count += 1) {
    await page.click("#run");
    await page.waitForTimeout(BETWEEN_RUNS);
    await page.evaluate("stepperTimes.length = 0");
    await start(page);
    const time = await page.waitForFunction("stepperTimes[0]", undefined, { polling: 100 });
    times.push((await time.jsonValue()) as number);
    await page.locator("#stepper", { hasText: expected }).waitFor();
    await page.keyboard.press("Escape");
  }
  return times;
}

/** Serves first, so that the ball is in flight. */
async function stepTick(page: Page): Promise<void> {
  await page.locator("#stage .big-bang > canvas").press("Space");
  await page.waitForTimeout(BETWEEN_RUNS / 3);
  await page.locator("#stage").getByRole("button", { name: "Stepper" }).click();
}

async function timeRecursion(page: Page): Promise<readonly number[]> {
  await page.evaluate((hash) => void (location.hash = hash), shareFragment(RECURSION));
  async function stepSum(): Promise<void> {
    await page.fill("#prompt", "sum(10000)");
    await page.click("#step-line");
  }
  return timeStepper(page, stepSum, "gives 50005000");
}

function summary(times: readonly number[]): Record<"median ms" | "best ms" | "worst ms", number> {
  const sorted = times.map(Math.round).toSorted((a, b) => a - b);
  const at = (share: number): number => sorted[Math.round(share * (RUNS - 1))] ?? NaN;
  return { "median ms": at(0.5), "best ms": at(0), "worst ms": at(1) };
}
