import type { Page } from "playwright-core";

/** The bytes that a Chromium page's scripts still hold once the garbage has been collected. */
export async function heapOf(page: Page): Promise<number> {
  const inspector = await page.context().newCDPSession(page);
  // What only a weak reference held goes in the second pass.
  await inspector.send("HeapProfiler.collectGarbage");
  await inspector.send("HeapProfiler.collectGarbage");
  const { usedSize } = await inspector.send("Runtime.getHeapUsage");
  await inspector.detach();
  return usedSize;
}
