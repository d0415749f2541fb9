import fc from "fast-check";
import { expect, test } from "vitest";
import * as bb from "../../src/index.ts";
import { pixelsOf } from "../../src/render/paint/canvas/pixels.ts";
import { angle, anyImages, offset, tightImages } from "./arbitrary-images.ts";

const sizeOf = (image) => [bb.imageWidth(image), bb.imageHeight(image)];
const bytesOf = (image) => Buffer.from(pixelsOf(image).data).toString("base64");
const law = (sentence, ...parts) => test(sentence, () => fc.assert(fc.property(...parts)));

law("beside adds widths, and above adds heights", tightImages, tightImages, (a, b) => {
  const [[aWide, aHigh], [bWide, bHigh]] = [sizeOf(a), sizeOf(b)];
  expect(sizeOf(bb.beside(a, b))).toEqual([aWide + bWide, Math.max(aHigh, bHigh)]);
  expect(sizeOf(bb.above(a, b))).toEqual([Math.max(aWide, bWide), aHigh + bHigh]);
  expect(sizeOf(bb.overlay(a, b))).toEqual([Math.max(aWide, bWide), Math.max(aHigh, bHigh)]);
});

law(
  "placing an image never changes a scene's size",
  anyImages,
  offset,
  offset,
  anyImages,
  (a, x, y, scene) => {
    expect(sizeOf(bb.placeImage(a, x, y, scene))).toEqual(sizeOf(scene));
  },
);

law("the empty image changes neither the size nor the picture", anyImages, (image) =>
  [bb.above, bb.beside, bb.overlay, bb.underlay].every((join) =>
    bb.sameImage(join(image, bb.emptyImage), image),
  ),
);

law("beside is associative", tightImages, tightImages, tightImages, (a, b, c) =>
  bb.sameImage(bb.beside(bb.beside(a, b), c), bb.beside(a, bb.beside(b, c))),
);

law("underlay is overlay backwards", tightImages, tightImages, (a, b) =>
  bb.sameImage(bb.underlay(a, b), bb.overlay(b, a)),
);

law("four quarter turns are the identity", tightImages, (image) =>
  bb.sameImage(
    [1, 2, 3, 4].reduce((turned) => bb.rotate(90, turned), image),
    image,
  ),
);

law("a quarter turn swaps width and height", tightImages, (image) => {
  expect(sizeOf(bb.rotate(90, image))).toEqual(sizeOf(image).reverse());
});

law("a turn and its opposite give the same size back", angle, tightImages, (degrees, image) => {
  expect(sizeOf(bb.rotate(-degrees, bb.rotate(degrees, image)))).toEqual(sizeOf(image));
});

law("flipping twice is the identity", tightImages, (image) =>
  [bb.flipHorizontal, bb.flipVertical].every((flip) => bb.sameImage(flip(flip(image)), image)),
);

law("flipping both ways is a half turn", tightImages, (image) =>
  bb.sameImage(bb.flipHorizontal(bb.flipVertical(image)), bb.rotate(180, image)),
);

law("a label changes no pixel", anyImages, anyImages, angle, (a, b, degrees) => {
  const scene = (part) => bb.rotate(degrees, bb.beside(part, b));
  expect(bytesOf(scene(bb.label("a", a)))).toBe(bytesOf(scene(a)));
});

const transforms = fc.oneof(
  angle.map((degrees) => (image) => bb.rotate(degrees, image)),
  fc.constantFrom(bb.flipHorizontal, bb.flipVertical, bb.frame),
  fc.constantFrom(
    (image) => bb.scale(1.5, image),
    (image) => bb.scaleXY(0.5, 1.25, image),
  ),
  fc.tuple(offset, offset).map(
    ([x, y]) =>
      (image) =>
        bb.overlayXY(bb.square(9, 0, "red"), x, y, image),
  ),
);

law(
  "a label's box follows every transform: it is where the part's ink is",
  fc.array(transforms, { maxLength: 4 }),
  (steps) => {
    const part = bb.label(
      "part",
      bb.overlay(bb.ellipse(40, 16, "solid", "blue"), bb.square(20, "solid", "blue")),
    );
    const scene = steps.reduce(
      (image, transform) => transform(image),
      bb.beside(bb.square(30, 0, "red"), part),
    );
    const width = bb.imageWidth(scene);
    const blue = bb
      .imageToColorList(scene)
      .flatMap(({ blue, alpha }, at) => (alpha > 0 && blue > 0 ? [at] : []));
    const [xs, ys] = [blue.map((at) => at % width), blue.map((at) => Math.floor(at / width))];
    const inked = [Math.min(...xs), Math.min(...ys), Math.max(...xs) + 1, Math.max(...ys) + 1];
    const [box] = bb.findLabeled(scene, "part");
    const edges = [box.left, box.top, box.left + box.width, box.top + box.height];
    // A frame may cover the outermost pixels, and a sharp corner fades before its tip.
    edges.forEach((edge, side) =>
      expect(Math.abs(edge - inked[side])).toBeLessThan(steps.includes(bb.frame) ? 6 : 2),
    );
  },
);

law(
  "a pinhole moves with its picture",
  fc.array(transforms, { maxLength: 4 }),
  offset,
  (steps, x) => {
    const dot = bb.label("dot", bb.centerPinhole(bb.circle(4, "solid", "red")));
    const start = bb.crop(
      x,
      2,
      70,
      30,
      bb.overlayXY(dot, -25, -10, bb.rectangle(60, 40, "solid", "gold")),
    );
    const moved = steps.reduce(
      (image, transform) =>
        bb.pinholeX(transform(image)) === undefined ? image : transform(image),
      start,
    );
    const center = bb.centerOf(bb.findLabeled(moved, "dot")[0]);
    expect([bb.pinholeX(moved), bb.pinholeY(moved)]).toEqual([
      expect.closeTo(center.x),
      expect.closeTo(center.y),
    ]);
  },
);

test("sameImage is true of every two ways to build one picture, and of no other", () => {
  const half = bb.rectangle(10, 20, "solid", "red");
  const ways = [
    bb.square(20, "solid", "red"),
    bb.beside(half, half),
    bb.rotate(90, bb.scaleXY(2, 1, half)),
    bb.crop(20, 20, 20, 20, bb.circle(30, 255, bb.color(255, 0, 0))),
    bb.regularPolygon(20, 4, "solid", "Red"),
    bb.colorListToBitmap(Array(400).fill("red"), 20, 20),
  ];
  const others = [
    bb.square(20, "solid", bb.color(254, 0, 0)),
    bb.square(21, "solid", "red"),
    bb.square(20, 254, "red"),
  ];
  for (const a of ways) {
    for (const b of ways) expect(bb.sameImage(a, b)).toBe(true);
    for (const b of others)
      expect([bb.sameImage(a, b), bb.sameImage(b, a)]).toEqual([false, false]);
  }
});

law("an image is the same as its colour list made into a bitmap", anyImages, (image) =>
  bb.sameImage(bb.colorListToBitmap(bb.imageToColorList(image), ...sizeOf(image)), image),
);

test("a circle looks the same however it is turned", () => {
  const ball = bb.circle(15, "solid", "red");
  expect(
    [30, 45, 90, 200].map((degrees) => bb.sameImage(bb.rotate(degrees, ball), ball)),
  ).not.toContain(false);
});
