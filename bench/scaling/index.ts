// Ten times the work should take about ten times the time and memory.
import type { Page } from "playwright-core";
import { launchChromium, visit } from "../../tests/support/browser.ts";
import { heapOf } from "../../tests/support/heap.ts";
import { serveBundle } from "../../tests/support/serve-bundle.ts";
import { printRows, rounded, type Row } from "../table.ts";
import { median, ratio } from "../timing.ts";
import type * as Jobs from "./jobs.ts";

declare const jobs: typeof Jobs;

const ROUNDS = 15;
const TARGET = { unit: "×", atMost: 12 };

const SIZES: readonly (readonly [Jobs.JobName, size: number, of: string])[] = [
  ["shapes", 2000, "moving circles"],
  ["ticks", 50_000, "ticks"],
  ["trace", 10_000, "events of a trace"],
];

export async function run(): Promise<void> {
  const site = await serveBundle({ jobs: "bench/scaling/jobs.ts" });
  const browser = await launchChromium();
  try {
    const rows: Row[] = [];
    for (const [name, size, of] of SIZES) {
      const { page } = await visit(browser, site.url);
      const work = `${rounded(size)} to ${rounded(10 * size)} ${of}`;
      const { tenSmall, large } = await page.evaluate((job) => jobs.time(...job), [
        name,
        size,
        ROUNDS,
      ] as const);
      const times = `${rounded(median(tenSmall) / 10)} to ${rounded(median(large))} ms`;
      rows.push({
        work: `${work}: time`,
        figure: 10 * ratio(large, tenSmall),
        ...TARGET,
        detail: times,
      });
      const [few, many] = [await weigh(page, name, size), await weigh(page, name, 10 * size)];
      const weights = `${rounded(few)} to ${rounded(many)} kB`;
      rows.push({ work: `${work}: memory`, figure: many / few, ...TARGET, detail: weights });
      await page.context().close();
    }
    printRows(rows);
  } finally {
    await Promise.all([browser.close(), site.close()]);
  }
}

/** The kilobytes that a job's result takes. The first is not counted: it displaces what was cached. */
async function weigh(page: Page, name: Jobs.JobName, size: number): Promise<number> {
  const copies = 4;
  const keep = (): Promise<void> =>
    page.evaluate((job) => jobs.keep(...job), [name, size] as const);
  await keep();
  const before = await heapOf(page);
  for (let copy = 0; copy < copies; copy += 1) await keep();
  return ((await heapOf(page)) - before) / copies / 1000;
}
