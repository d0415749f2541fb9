import { expect, test } from "vitest";
import * as B from "../../src/index.ts";
import { findRepeats } from "../../src/render/paint/repaint/repeats.ts";
import { samePicture } from "../../src/render/paint/repaint/same-mark.ts";

const eye = () => B.overlay(B.circle(2, "solid", "black"), B.circle(5, "solid", "white"));
const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));
const sceneOf = (images) =>
  images.reduce(
    (scene, image, n) => B.placeImage(image, 20 * n, 20, scene),
    B.emptyScene(900, 400),
  );
const stamped = (images) =>
  [...(findRepeats(sceneOf(images)) ?? [])].filter(([, { stamps }]) => stamps > 0).length;

test.each([
  ["sprites", (count) => times(count, eye)],
  ["words", (count) => times(count, () => B.text("ok", 12, "red"))],
  ["parts of one sprite", (count) => [B.beside(...times(count, eye))]],
  ["parts of two", (count) => [B.above(eye(), eye()), B.beside(...times(count - 2, eye))]],
])("six %s that are alike are stamped, and five are not", (_, make) => {
  expect(stamped(make(6))).toBe(6);
  expect(stamped(make(5))).toBe(0);
});

test("two lines are stamped once they come to 120 letters", () => {
  const line = (letter, count) => B.text(letter.repeat(count), 12, "black");
  expect(stamped([line("a", 60), line("b", 60)])).toBe(2);
  expect(stamped([line("a", 60), line("b", 59)])).toBe(0);
});

test("texts are alike only if all that shows is", () => {
  const usual = ["12", 20, "red", false, "swiss", "normal", "normal", false];
  const written = (changes) => B.textFont(...Object.assign([...usual], changes));
  expect(samePicture(written({}), written({}))).toBe(true);
  const others = [
    { 0: "21" },
    { 1: 20.01 },
    { 2: "blue" },
    { 5: "italic" },
    { 6: "bold" },
    { 7: true },
  ];
  expect(others.filter((other) => samePicture(written({}), written(other)))).toEqual([]);
});
