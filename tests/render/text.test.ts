import { expect, test } from "vitest";
import * as bb from "../../src/index.ts";

const widthOf = (words) => bb.imageWidth(bb.text(words, 20, "black"));
const inkOf = (image) => bb.imageToColorList(image).reduce((sum, { alpha }) => sum + alpha, 0);
const styled = (words, family, style, weight, underlined) =>
  bb.textFont(words, 20, "black", false, family, style, weight, underlined);

test.each([
  ["", 20, [0, 24, 19]],
  ["Hi", 20, [18, 24, 19]],
  ["Hi", 100, [94, 113, 91]],
  ["AVATAR To", 20, [107, 24, 19]],
  ["a\nb", 20, [11, 48, 43]],
  ["a\n\nb\n", 20, [11, 72, 67]],
])(
  "%j at size %i measures what Racket gives with a font of the same metrics",
  (words, size, measures) => {
    const image = bb.text(words, size, "black");
    expect([bb.imageWidth(image), bb.imageHeight(image), bb.imageBaseline(image)]).toEqual(
      measures,
    );
  },
);

test("texts side by side are the same as the joined text", () => {
  expect(
    bb.sameImage(
      bb.beside(bb.text("Hel", 20, "red"), bb.text("lo", 20, "red")),
      bb.text("Hello", 20, "red"),
    ),
  ).toBe(true);
});

test("every letter of the fixed-width family is as wide as the next", () => {
  const widths = ["iiii", "WWWW", "Łódź"].map((words) =>
    bb.imageWidth(styled(words, "modern", "normal", "bold", false)),
  );
  expect(widths).toEqual([48, 48, 48]);
  expect(
    bb.textFont("i", 20, "black", "Courier New", "default", "normal", "normal", false),
  ).toEqual(styled("i", "modern", "normal", "normal", false));
});

test("bold adds ink, and italic moves it", () => {
  const plain = styled("Hill", "default", "normal", "normal", false);
  expect(plain).toEqual(bb.text("Hill", 20, "black"));
  expect(inkOf(styled("Hill", "default", "normal", "bold", false))).toBeGreaterThan(
    1.2 * inkOf(plain),
  );
  expect(bb.sameImage(styled("Hill", "default", "italic", "normal", false), plain)).toBe(false);
});

test("an underline is one unbroken row just below the baseline, through descenders and spaces", () => {
  const image = styled("gy p", "default", "normal", "normal", true);
  const width = bb.imageWidth(image);
  expect(inkOf(bb.crop(0, bb.imageBaseline(image) + 1, width, 1, image))).toBeGreaterThan(
    250 * width,
  );
  expect(inkOf(styled(" ", "default", "normal", "normal", true))).toBe(255 * widthOf(" "));
});

test("characters that the font lacks have fixed widths", () => {
  const samples = ["←", "♥", "♥\ufe0f", "日本語", "🐸", "👍🏽", "👨‍👩‍👧", "🇯🇵", "Да"];
  expect(samples.map(widthOf)).toEqual([20, 20, 20, 60, 25, 25, 25, 26, 24]);
});

test("an accent typed as its own character, and a Windows line end, read like the usual ones", () => {
  expect(bb.sameImage(bb.text("e\u0301\r\nb", 20, "red"), bb.text("é\nb", 20, "red"))).toBe(true);
});

test("text in an SVG stays text", () => {
  const svg = bb.toSvg(bb.text(`<script>&"'♥\u0000`, 20, "red"));
  expect(svg).toContain("<title>&lt;script&gt;&amp;&quot;&#39;♥</title>");
  expect(svg).not.toContain("<script");
});

test.each([
  ["ייי ששש", "left"],
  ["ששש ייי", "right"],
  ["ااا ششش", "left"],
  ["ששש ...", "right"],
  ["ייי WWW", "left"],
])("the heavy word of %s is on the %s", (words, side) => {
  const image = bb.text(words, 40, "black");
  const inkAt = (place) => inkOf(bb.cropAlign(place, "top", bb.imageWidth(image) / 2, 50, image));
  const [heaviest] = ["left", "right"].sort((a, b) => inkAt(b) - inkAt(a));
  expect(heaviest).toBe(side);
});
