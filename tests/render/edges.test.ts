// The outermost pixels of outlines, bitmaps and pixel art.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as bb from "../../src/index.ts";

const alphasOf = (image) => bb.imageToColorList(image).map(({ alpha }) => alpha);
const padded = (image) =>
  bb.overlay(image, bb.rectangle(bb.imageWidth(image) + 4, bb.imageHeight(image) + 4, 0, "white"));
const CHECKS = bb.colorListToBitmap(["red", "blue", "blue", "red"], 2, 2);

describe("as in Racket", () => {
  test.each([
    ["rectangle", bb.rectangle(10, 10, "outline", "black")],
    ["scaled square", bb.scale(2, bb.square(5, "outline", "black"))],
    ["turned polygon", bb.rotate(45, bb.rhombus(10, 90, "outline", "black"))],
    ["triangle", bb.flipVertical(bb.rightTriangle(10, 10, "outline", "black"))],
    ["wedge", bb.rotate(270, bb.wedge(10, 90, "outline", "black"))],
  ])("the square corner of an outlined %s is whole", (_, image) => {
    expect(alphasOf(image).slice(0, 3)).toEqual([255, 255, 255]);
  });

  test("an outlined rectangle touches no other pixel, and its corners are no darker than its sides", () => {
    const alphas = alphasOf(padded(bb.rectangle(9, 6, "outline", bb.color(0, 0, 0, 100))));
    expect(alphas.filter((alpha) => alpha > 0)).toEqual(Array(30).fill(100));
  });

  test("an enlarged bitmap has hard edges until a shape is drawn behind it", () => {
    const [red, blue] = ["red", "blue"].map((paint) => bb.square(4, "solid", paint));
    const big = bb.scale(4, CHECKS);
    expect(bb.sameImage(big, bb.above(bb.beside(red, blue), bb.beside(blue, red)))).toBe(true);
    for (const image of [bb.scale(2.5, CHECKS), bb.beside(big, big), bb.rotate(90, big)])
      expect(new Set(alphasOf(image))).toEqual(new Set([255]));
    expect(alphasOf(padded(big))[5 * 12 + 2]).toBeCloseTo(159, -1);
  });
});

describe("pixel art", () => {
  /** Nine frames of 4 × 4. The middle one is red, and the others blue. */
  const SHEET = bb.freeze(bb.overlay(bb.square(4, "solid", "red"), bb.square(12, "solid", "blue")));
  const FRAMES = [
    (factor) => bb.scale(factor, bb.crop(4, 4, 4, 4, bb.pixelArt(SHEET))),
    (factor) => bb.pixelArt(bb.scale(factor, bb.crop(4, 4, 4, 4, SHEET))),
    (factor) => bb.crop(...Array(4).fill(4 * factor), bb.pixelArt(bb.scale(factor, SHEET))),
  ];
  const frames = fc
    .tuple(fc.constantFrom(...FRAMES), fc.constantFrom(0.8, 1, 1.3, 2, 2.625, 4))
    .map(([frameAt, factor]) => frameAt(factor));
  const places = fc.integer({ min: 80, max: 320 }).map((n) => n / 8);
  const onBlack = (image, x, y) => bb.placeImage(image, x, y, bb.square(50, "solid", "black"));

  test("a frame shows nothing of its neighbours, however it is scaled, turned and placed", () => {
    fc.assert(
      fc.property(
        frames,
        fc.constantFrom(0, 90, 180, 17, 45),
        places,
        places,
        (frame, turn, x, y) => {
          const colors = bb.imageToColorList(
            onBlack(bb.flipVertical(bb.rotate(turn, frame)), x, y),
          );
          return colors.every(({ blue }) => blue === 0) && colors.some(({ red }) => red === 255);
        },
      ),
    );
  });

  test("tiles meet with no seam and no blur", () => {
    fc.assert(
      fc.property(frames, places, places, (tile, x, y) => {
        const row = bb.beside(tile, bb.flipHorizontal(tile), bb.rotate(90, tile));
        const reds = bb.imageToColorList(onBlack(bb.above(row, row), x, y)).map(({ red }) => red);
        expect(new Set(reds)).toEqual(new Set([0, 255]));
        const lit = reds.flatMap((red, at) => (red > 0 ? [[at % 50, Math.floor(at / 50)]] : []));
        const [[left, top], [right, bottom]] = [lit[0], lit.at(-1)];
        expect(lit).toHaveLength((right - left + 1) * (bottom - top + 1));
      }),
    );
  });

  test("it stays pixel art when turned, and keeps its labels, baseline and pinhole", () => {
    const art = padded(bb.scale(4, bb.rotate(90, bb.pixelArt(CHECKS))));
    expect(new Set(alphasOf(art))).toEqual(new Set([0, 255]));
    const word = bb.putPinhole(3, 4, bb.label("word", bb.text("Hop", 20, "red")));
    const facts = (image) => [
      bb.findLabeled(image, "word"),
      bb.imageBaseline(image),
      bb.pinholeX(image),
    ];
    expect(facts(bb.pixelArt(word))).toEqual(facts(word));
    expect(bb.sameImage(bb.pixelArt(word), word)).toBe(true);
  });

  test("it takes only an image", () => {
    expect(() => bb.pixelArt("toad.png")).toThrow(
      'pixelArt: expects an image as the image, given "toad.png"',
    );
  });
});
