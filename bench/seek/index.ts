// Seeking in 100,000 ticks of Breakout, in Chromium: from the slider's event to the painted scene.
import { launchChromium, visit } from "../../tests/support/browser.ts";
import { serveBundle } from "../../tests/support/serve-bundle.ts";
import type * as Scenario from "./scenario.ts";

declare const scenario: typeof Scenario;

const MEGABYTE = 1_000_000;

export async function run(): Promise<void> {
  const [browser, site] = await Promise.all([
    launchChromium(),
    serveBundle({ scenario: "bench/seek/scenario.ts" }),
  ]);
  try {
    const { page } = await visit(browser, site.url, { viewport: { width: 1366, height: 768 } });
    const inspector = await page.context().newCDPSession(page);
    const heap = async (): Promise<number> => {
      await inspector.send("HeapProfiler.collectGarbage");
      return (await inspector.send("Runtime.getHeapUsage")).usedSize / MEGABYTE;
    };
    const empty = await heap();
    const { steps, opening } = await page.evaluate(() => scenario.openLongPlay());
    // The thread's own time, unlike the clock's, leaves out whatever else the machine is doing.
    await inspector.send("Performance.enable", { timeDomain: "threadTicks" });
    const busy = async (): Promise<number> => {
      const { metrics } = await inspector.send("Performance.getMetrics");
      return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN);
    };
    const before = await busy();
    const seeks = await page.evaluate(() => scenario.timeSeeks());
    const work = ((await busy()) - before) / seeks.length;
    const reruns = await page.evaluate(() => scenario.timeReruns());
    const memory = (await heap()) - empty;
    console.log(`Breakout: 100,000 ticks and their key presses, ${steps} steps in all`);
    console.table({
      "seek in the debugger": summary(seeks),
      "simulate from the start": summary(reruns),
    });
    const ratio = summary(reruns)["median ms"] / summary(seeks)["median ms"];
    console.log(`A seek is ${ratio.toFixed(0)} times as fast as simulating from the start.`);
    console.log(`Processor time of a seek, on average: ${work.toFixed(1)} ms.`);
    console.log(`Memory: ${memory.toFixed(1)} MB. Opening the trace: ${opening.toFixed(0)} ms.`);
  } finally {
    await Promise.all([browser.close(), site.close()]);
  }
}

function summary(
  times: readonly number[],
): Record<"runs" | `${"median" | "99%" | "worst"} ms`, number> {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number): number =>
    Number(sorted[Math.round(share * (sorted.length - 1))]?.toFixed(1));
  return { runs: times.length, "median ms": at(0.5), "99% ms": at(0.99), "worst ms": at(1) };
}
