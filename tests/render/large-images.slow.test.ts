import { createCanvas } from "@napi-rs/canvas";
import { describe, expect, test } from "vitest";
import * as bb from "../../src/index.ts";
import { labeledBoxes } from "../../src/render/labels.ts";
import { createDisplayList, flatten } from "../../src/render/paint/list/display-list.ts";
import { restoreImage, storeImage } from "../../src/render/stored/index.ts";

const repeat = (count, start, next) =>
  Array.from({ length: count }).reduce((sofar, _, index) => next(sofar, index), start);
const sierpinski = (depth, leaf = bb.triangle(2, "solid", "red")) =>
  repeat(depth, leaf, (part) => bb.above(part, bb.beside(part, part)));

describe("100,000 nested placements", () => {
  const build = () =>
    repeat(
      100_000,
      bb.overlay(bb.text("deep", 9, "black"), bb.emptyScene(100, 100)),
      (scene, index) =>
        bb.placeImage(
          bb.label("dot", bb.square(2, "solid", "red")),
          1 + ((index * 7) % 98),
          51,
          scene,
        ),
    );
  const scene = build();

  test("answer every query", () => {
    expect(bb.findLabeled(scene, "dot")).toHaveLength(100_000);
    expect(labeledBoxes(scene)).toHaveLength(100_000);
    expect(bb.textsOf(scene)).toEqual(["deep"]);
    expect(bb.sameImage(scene, build())).toBe(true);
  });

  test("are drawn by every interpreter, also when turned", async () => {
    expect(bb.imageToColorList(scene)[50 * 100 + 8]).toEqual(bb.color(255, 0, 0));
    expect(bb.toSvg(scene).match(/<rect/g).length).toBeGreaterThan(100_000);
    expect(
      bb.imageWidth(
        await bb.loadBitmap(
          `data:image/png;base64,${Buffer.from(await bb.toPng(bb.rotate(45, scene))).toString("base64")}`,
        ),
      ),
    ).toBe(141);
  });

  test("are stored and restored", () => {
    expect(bb.sameImage(restoreImage(storeImage(scene)), scene)).toBe(true);
  });
});

test("100,000 nested crops, scales, labels and fronts overflow no stack", () => {
  const wrappers = [
    (image) => bb.crop(0, 0, 10, 10, image),
    (image) => bb.scale(1, image),
    (image) => bb.label("shell", image),
    (image) => bb.overlay(image, bb.emptyImage),
  ];
  const core = bb.square(10, "solid", "red");
  const onion = bb.rotate(
    90,
    repeat(100_000, core, (image, index) => wrappers[index % 4](image)),
  );
  expect(bb.sameImage(onion, core)).toBe(true);
  expect(bb.findLabeled(onion, "shell")).toHaveLength(25_000);
});

test("one image turned or flipped again on each of 20,000 ticks stays small", () => {
  const arrow = bb.beside(bb.square(10, "solid", "red"), bb.triangle(10, "solid", "blue"));
  const spun = repeat(20_000, arrow, (image, index) =>
    index % 2 ? bb.rotate(90, image) : bb.flipVertical(image),
  );
  expect(storeImage(spun).pictures.length).toBeLessThan(10);
  expect(bb.imageWidth(spun)).toBe(20);
});

describe("a fractal of 3^25 shared leaves", () => {
  const fractal = sierpinski(25);

  test("gives its size, also rotated", () => {
    expect(bb.imageWidth(fractal)).toBe(2 ** 26);
    expect(bb.imageHeight(bb.rotate(90, fractal))).toBe(2 ** 26);
    expect(bb.imageHeight(bb.rotate(30, fractal))).toBe(2 ** 26);
  });

  test("can be searched, compared and stored", () => {
    const scene = bb.overlay(bb.label("title", bb.text("Hi", 9, "red")), fractal);
    expect(bb.textsOf(scene)).toEqual(["Hi"]);
    expect(bb.findLabeled(bb.rotate(10, scene), "title")).toHaveLength(1);
    expect(bb.sameImage(fractal, sierpinski(25))).toBe(true);
    expect(storeImage(fractal).pictures).toHaveLength(51);
  });

  test.each([bb.toSvg, bb.imageToColorList, bb.freeze])("is refused by %o", (draw) => {
    expect(() => draw(bb.scale(1e-6, fractal))).toThrow(bb.BigBangError);
    expect(() => draw(bb.scale(1e-6, fractal))).toThrow(
      `${draw.name}: the image has too many shapes`,
    );
  });

  test("is refused by a search when each leaf is a text", () => {
    expect(() => bb.textsOf(sierpinski(25, bb.text("x", 9, "red")))).toThrow(
      "textsOf: the image has too many shapes",
    );
  });
});

test("a fractal that turns and scales its shared parts gives its size", () => {
  const koch = repeat(20, bb.rectangle(3 ** 20, 0, "solid", "red"), (part) => {
    const third = bb.scale(1 / 3, part);
    return bb.besideAlign("bottom", third, bb.rotate(60, third), bb.rotate(-60, third), third);
  });
  expect(bb.imageWidth(koch) / 3 ** 20).toBeCloseTo(1, 6);
});

test("too many pixels are refused", async () => {
  const wall = bb.square(5000, "solid", "red");
  expect(() => bb.imageToColorList(wall)).toThrow(
    "imageToColorList: 5000 × 5000 is too many pixels",
  );
  expect(() => bb.freeze(bb.rectangle(20_000, 1, "solid", "red"))).toThrow("too many pixels");
  await expect(bb.toPng(wall)).rejects.toThrow(bb.BigBangError);
});

describe("a 100 × 100 board of beside and above", () => {
  const board = (colorAt) =>
    bb.above(
      ...Array.from({ length: 100 }, (_, row) =>
        bb.beside(
          ...Array.from({ length: 100 }, (_, column) =>
            bb.square(8, "solid", colorAt(row, column)),
          ),
        ),
      ),
    );

  test("takes one fill for each run of a colour", () => {
    expect(
      flatten(
        "test",
        board((_, column) => (column < 30 ? "black" : "white")),
      ).length,
    ).toBe(200);
  });

  test("reuses the marks of the frame before", () => {
    const list = flatten(
      "test",
      board((row, column) => ((row + column) % 2 ? "black" : "white")),
      createDisplayList(),
    );
    const before = [...list.marks];
    flatten(
      "test",
      board((row, column) => ((row + column) % 2 ? "red" : "blue")),
      list,
    );
    expect(list.length).toBe(10_000);
    expect(list.marks.every((mark, index) => mark === before[index])).toBe(true);
  });
});

test("a photograph of 24 megapixels loads, and can be scaled down and cropped", async () => {
  const canvas = createCanvas(5712, 4284);
  Object.assign(canvas.getContext("2d"), { fillStyle: "#fff" }).fillRect(0, 0, 5712, 4284);
  const file = await canvas.encode("jpeg");
  const photo = await bb.loadBitmap(`data:;base64,${file.toString("base64")}`);
  expect([bb.imageWidth(photo), bb.imageHeight(photo)]).toEqual([5712, 4284]);
  const corner = bb.crop(500, 400, 8, 8, bb.scale(0.1, photo));
  expect(bb.sameImage(corner, bb.square(8, "solid", "white"))).toBe(true);
  expect(() => bb.imageToColorList(photo)).toThrow("5712 × 4284 is too many pixels");
});
