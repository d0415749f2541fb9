import { expect, test } from "vitest";
import { useChromium } from "../support/use-chromium.ts";
import { results } from "./same-everywhere.ts";

const open = useChromium({ searches: "tests/testing/same-everywhere.ts" });

test("the same seed gives the same reports, failures and plays in Chromium as in Node", async () => {
  const { page } = await open();
  expect(await page.evaluate("searches.results()")).toBe(results());
});
