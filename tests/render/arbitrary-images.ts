import fc from "fast-check";
import * as bb from "../../src/index.ts";

const size = fc.integer({ min: 1, max: 20 }).map((half) => 2 * half);
const color = fc.constantFrom("red", "navy", "gold", bb.color(0, 128, 0, 100));

export const offset = fc.integer({ min: -30, max: 30 });
export const angle = fc.integer({ min: -360, max: 360 });

/** Filled shapes of even sizes, whose boxes are tight. */
const shapes = fc.oneof(
  fc.tuple(size, size, color).map(([w, h, c]) => bb.rectangle(w, h, "solid", c)),
  fc.tuple(size, size, color).map(([w, h, c]) => bb.ellipse(w, h, "solid", c)),
  fc.tuple(size, size, color).map(([w, h, c]) => bb.rightTriangle(w, h, "solid", c)),
);

/** Shapes joined in every way that keeps the box tight and its size whole. */
export const tightImages = fc.letrec((tie) => {
  const two = fc.tuple(tie("image"), tie("image"));
  return {
    image: fc.oneof(
      { maxDepth: 3 },
      shapes,
      two.map((both) => bb.beside(...both)),
      two.map((both) => bb.above(...both)),
      two.map((both) => bb.overlay(...both)),
      fc.tuple(two, offset, offset).map(([[a, b], x, y]) => bb.overlayXY(a, x, y, b)),
    ),
  };
}).image;

/** Anything: pens, text, bitmaps, turns and crops too. */
export const anyImages = fc.oneof(
  tightImages,
  fc.tuple(angle, tightImages).map(([degrees, image]) => bb.rotate(degrees, bb.frame(image))),
  fc
    .tuple(tightImages, offset, offset)
    .map(([image, x, y]) => bb.placeImage(image, x, y, bb.emptyScene(40, 30))),
  fc
    .tuple(tightImages, offset)
    .map(([image, x]) =>
      bb.addCurve(image, x, 0, 45, 0.5, 9, 9, 0, 1, bb.pen("red", 3, "dot", "butt", "miter")),
    ),
  fc
    .tuple(tightImages, offset)
    .map(([image, x]) => bb.putPinhole(x, 3, bb.addLine(image, x, 0, 5, 5, "blue"))),
  fc
    .string({ maxLength: 5 })
    .map((words) => bb.textFont(words, 14, "black", false, "modern", "italic", "bold", true)),
  tightImages.map((image) => bb.scaleXY(1.5, 0.5, bb.freeze(image))),
  size.map((side) =>
    bb.beside(
      bb.wedge(side, 100, "outline", "red"),
      bb.pulledRegularPolygon(side, 3, 0.5, 30, 99, "red"),
    ),
  ),
);
