import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import * as bb from "../../src/index.ts";
import { restoreImage, storeImage } from "../../src/render/stored/index.ts";
import { anyImages } from "./arbitrary-images.ts";
import { everyKind } from "./every-kind.ts";

const sample = (version = 1) =>
  JSON.parse(readFileSync(new URL(`../samples/image-v${version}.json`, import.meta.url), "utf8"));
const throughJson = (image) => restoreImage(JSON.parse(JSON.stringify(storeImage(image))));

test("an image comes back from JSON as it was", () => {
  fc.assert(
    fc.property(
      anyImages,
      (image) => void expect(bb.toSvg(throughJson(image))).toBe(bb.toSvg(image)),
    ),
  );
});

test("the kept sample of version 1 still reads", () => {
  const image = restoreImage(sample());
  expect(bb.sameImage(image, everyKind())).toBe(true);
  expect(bb.textsOf(image)).toEqual(["Hi"]);
  expect(bb.findLabeled(image, "ball")).toEqual(bb.findLabeled(everyKind(), "ball"));
});

test("only an image with pixel art is written as version 2, whose kept sample still reads", () => {
  const art = bb.pixelArt(everyKind());
  expect([storeImage(everyKind()).version, storeImage(art).version]).toEqual([1, 2]);
  expect(JSON.parse(JSON.stringify(storeImage(everyKind())))).toEqual(sample());
  for (const restored of [throughJson(art), restoreImage(sample(2))]) {
    expect(bb.sameImage(restored, art)).toBe(true);
    expect(bb.sameImage(restored, everyKind())).toBe(false);
  }
});

const damaged = (kind, fields) => {
  const data = sample();
  Object.assign(data.pictures.find(({ content }) => content.kind === kind).content, fields);
  return data;
};

test.each([
  [null, "its format is undefined"],
  [{ ...sample(), version: 3 }, "its version is 3"],
  [{ ...sample(), pictures: [] }, "its list of pictures is empty"],
  [damaged("label", { inner: 999 }), "uses picture 999, which does not come before it"],
  [damaged("ellipse", { ink: { rgb: '"/><script>', alpha: 255 } }), "as its content.ink.rgb"],
  [damaged("text", { face: "comic" }), 'there is no font "comic"'],
  [damaged("bitmap", { bytes: "AAAA" }), "a bitmap's bytes do not make 2 × 1 pixels"],
  [damaged("bitmap", { bytes: "%" }), "a bitmap's bytes are not base64"],
])("damaged data is refused with its cause: %#", (data, cause) => {
  expect(() => restoreImage(data)).toThrow(bb.BigBangError);
  expect(() => restoreImage(data)).toThrow(cause);
});

test("whatever replaces a field, the result is an image that draws or a BigBangError", () => {
  fc.assert(
    fc.property(fc.nat(), fc.nat(), fc.jsonValue(), (which, field, junk) => {
      const data = sample();
      const { content } = data.pictures[which % data.pictures.length];
      content[Object.keys(content)[field % Object.keys(content).length]] = junk;
      try {
        return bb.toSvg(restoreImage(data)).startsWith("<svg");
      } catch (error) {
        return error instanceof bb.BigBangError;
      }
    }),
    { numRuns: 500 },
  );
});
