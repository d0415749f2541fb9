import { freeze, produce } from "immer";
import { expect, test } from "vitest";
import * as bb from "../../src/index.ts";

const DOT = bb.circle(10, "solid", "red");

test("a record that looks like an image is not one", () => {
  const fakes = [
    { ...DOT },
    JSON.parse(JSON.stringify(DOT)),
    structuredClone(DOT),
    null,
    undefined,
    3,
    "image",
  ];
  expect(fakes.filter(bb.isImage)).toEqual([]);
});

test("Immer neither drafts an image nor goes inside it", () => {
  const scene = bb.beside(DOT, DOT);
  produce({ scene }, (draft) => void expect(draft.scene).toBe(scene));
  freeze({ scene }, true);
  expect(Object.isFrozen(scene.content)).toBe(false);
});

test("a frozen image still turns and draws", () => {
  const sprite = Object.freeze(bb.freeze(DOT));
  Object.freeze(sprite.content);
  expect(bb.sameImage(bb.flipVertical(bb.flipVertical(sprite)), DOT)).toBe(true);
});

test("plain toEqual tells images apart", () => {
  expect(DOT).toEqual(bb.circle(10, "solid", "red"));
  expect(DOT).not.toEqual(bb.circle(10, "solid", "blue"));
  expect(bb.text("a", 9, "red")).not.toEqual(bb.text("e", 9, "red"));
  expect(bb.colorListToBitmap(["red"], 1, 1)).not.toEqual(bb.colorListToBitmap(["blue"], 1, 1));
});

test("changing a list or a pen afterwards does not change the image", () => {
  const points = [bb.posn(0, 0), bb.posn(20, 0), bb.posn(0, 20)];
  const pen = bb.pen("red", 2, "solid", "round", "round");
  const shape = bb.polygon(points, "outline", pen);
  const before = bb.toSvg(shape);
  points[1].x = 5;
  pen.width = 9;
  expect(bb.toSvg(shape)).toBe(before);
});

test("a sprite gives the right box when it is turned one way, another, and the first again", () => {
  const sprite = bb.beside(DOT, DOT);
  expect([90, 0, 0, 90].map((degrees) => bb.imageWidth(bb.rotate(degrees, sprite)))).toEqual([
    20, 40, 40, 20,
  ]);
});

test("a size that ends in a half rounds to the even neighbour", () => {
  expect(
    [0.5, 1.5, 2.5, 3.5].map((side) => bb.imageWidth(bb.square(side, "solid", "red"))),
  ).toEqual([0, 2, 2, 4]);
});

test("joining no images gives the empty image, and joining one gives that one", () => {
  expect([bb.beside(), bb.above(DOT)]).toEqual([bb.emptyImage, DOT]);
});

test("a pinhole shows on a whole image, but not on a part of one", () => {
  const [plain, paper] = [bb.square(9, "solid", "red"), bb.square(9, "solid", "white")];
  expect(bb.sameImage(bb.centerPinhole(plain), plain)).toBe(false);
  expect(bb.sameImage(bb.underlay(paper, bb.centerPinhole(plain)), plain)).toBe(true);
});

test("labels are found from back to front, unclipped, and in reading order in a row", () => {
  const ball = bb.label("ball", DOT);
  const scene = bb.placeImages(
    [ball, ball],
    [bb.posn(-50, 0), bb.posn(30, 30)],
    bb.emptyScene(60, 60),
  );
  expect(bb.findLabeled(scene, "ball").map(({ left }) => left)).toEqual([20, -60]);
  expect(bb.findLabeled(bb.beside(ball, ball), "ball").map(({ left }) => left)).toEqual([0, 20]);
  expect(bb.findLabeled(scene, "paddle")).toEqual([]);
  expect(bb.textsOf(bb.overlay(bb.text("front", 9, "red"), bb.text("back", 9, "red")))).toEqual([
    "back",
    "front",
  ]);
});
