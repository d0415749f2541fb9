import { expect, test, vi } from "vitest";
import * as bb from "../../src/index.ts";
import { everyKind } from "./every-kind.ts";

vi.mock("node:module", () => ({
  createRequire: () => (name) => {
    throw new Error(`Cannot find module '${name}'`);
  },
}));

test("without @napi-rs/canvas, an image can be built, measured, searched, compared and written as SVG", () => {
  const image = everyKind();
  expect(bb.imageWidth(image)).toBe(110);
  expect(bb.findLabeled(image, "ball")).toHaveLength(2);
  expect(bb.sameImage(bb.label("all", image), everyKind())).toBe(true);
  expect(bb.sameImage(image, bb.emptyScene(1, 1))).toBe(false);
  expect(bb.toSvg(image)).toContain("data:image/png;base64,");
});

test("without it, asking for pixels says what to install", async () => {
  const advice = "npm install --save-dev @napi-rs/canvas";
  expect(() => bb.imageToColorList(everyKind())).toThrow(advice);
  await expect(bb.loadBitmap("data:image/gif;base64,R0lGODlhAQABAAAAAAA=")).rejects.toThrow(advice);
});
