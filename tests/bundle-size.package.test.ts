import { expect, test } from "vitest";
import { gzippedKilobytes } from "../bench/bundle/index.ts";

test("a first program is at most 45 kB gzipped, its font included", async () => {
  const size = await gzippedKilobytes();
  expect(size).toBeLessThanOrEqual(45);
  expect(size, "the font alone is larger than this").toBeGreaterThan(12);
});
