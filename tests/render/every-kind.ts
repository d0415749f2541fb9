import * as bb from "../../src/index.ts";

/** An image that holds each kind of content. tests/samples/image-v1.json is this, stored. */
export function everyKind() {
  const ball = bb.label("ball", bb.circle(8, "solid", "red"));
  const shapes = bb.beside(
    ball,
    ball,
    bb.wedge(10, 100, 128, "blue"),
    bb.pulledRegularPolygon(15, 3, 0.5, 30, "outline", bb.pen("green", 2, "dot", "butt", "miter")),
    bb.textFont("Hi", 14, "black", false, "modern", "italic", "bold", true),
    bb.scale(6, bb.colorListToBitmap(["gold", "navy"], 2, 1)),
  );
  const scene = bb.placeImage(bb.rotate(10, shapes), 55, 20, bb.emptyScene(110, 40));
  return bb.putPinhole(4, 5, bb.sceneCurve(scene, 0, 0, 0, 0.5, 110, 40, 0, 0.5, "purple"));
}
