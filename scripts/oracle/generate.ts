// Random expressions over every function that makes an image, but for text, whose font is Racket's
// machine's, and for files.
import { makeSeed, withRandom, type Random } from "../../src/index.ts";
import type { Call, Expression } from "./expression.ts";
import * as any from "./operands.ts";

type Shape = (r: Random) => Expression[];
type Combination = (r: Random, image: () => Call) => Expression[];

const DEEPEST = 3;

const acute = (r: Random): number => r.int(15, 80);
const wide = (r: Random): number => (any.oneIn(r, 6) ? any.angle(r) : r.int(10, 170));
const sizes = (r: Random, count: number): number[] => any.times(count, () => any.size(r));
const places = (r: Random): string[] => [any.xPlace(r), any.yPlace(r)];
const several: Combination = (r, image) => any.times(r.int(2, 3), image);
const aligned: Combination = (r, image) => [...places(r), ...several(r, image)];
const offset: Combination = (r, image) => [image(), ...any.point(r), image()];
const alignedOffset: Combination = (r, image) => [...places(r), ...offset(r, image)];
const alone: Combination = (_, image) => [image()];
const withLine: Combination = (r, image) => [
  image(),
  ...any.point(r),
  ...any.point(r),
  any.colorOrPen(r),
];
const withCurve: Combination = (r, image) => [image(), ...any.curve(r), any.colorOrPen(r)];
const withPolygon: Combination = (r, image) => [image(), any.corners(r), ...any.ink(r)];
const scattered: Combination = (r, image) => {
  const count = r.int(0, 3);
  return [
    ["list", ...any.times(count, image)],
    ["list", ...any.times(count, (): Call => ["posn", ...any.point(r)])],
  ];
};

const SHAPES: Readonly<Record<string, Shape>> = {
  circle: (r) => [any.size(r, 30), ...any.ink(r)],
  ellipse: (r) => [...sizes(r, 2), ...any.ink(r)],
  wedge: (r) => [any.size(r, 35), r.int(1, 359), ...any.ink(r)],
  rectangle: (r) => [...sizes(r, 2), ...any.ink(r)],
  square: (r) => [any.size(r), ...any.ink(r)],
  rhombus: (r) => [any.size(r), wide(r), ...any.ink(r)],
  triangle: (r) => [any.size(r), ...any.ink(r)],
  rightTriangle: (r) => [...sizes(r, 2), ...any.ink(r)],
  isoscelesTriangle: (r) => [any.size(r), any.angle(r), ...any.ink(r)],
  triangleSSS: (r) => [...any.times(3, () => r.int(25, 55)), ...any.ink(r)],
  triangleASS: (r) => [wide(r), ...sizes(r, 2), ...any.ink(r)],
  triangleSAS: (r) => [any.size(r), wide(r), any.size(r), ...any.ink(r)],
  triangleSSA: (r) => [...sizes(r, 2), wide(r), ...any.ink(r)],
  triangleAAS: (r) => [acute(r), acute(r), any.size(r), ...any.ink(r)],
  triangleASA: (r) => [acute(r), any.size(r), acute(r), ...any.ink(r)],
  triangleSAA: (r) => [any.size(r), acute(r), acute(r), ...any.ink(r)],
  star: (r) => [any.size(r, 40), ...any.ink(r)],
  starPolygon: (r) => [any.size(r, 25), r.choice([5, 7, 11]), r.int(1, 4), ...any.ink(r)],
  radialStar: (r) => [r.int(2, 12), any.size(r, 20), any.size(r, 35), ...any.ink(r)],
  regularPolygon: (r) => [any.size(r, 30), r.int(3, 9), ...any.ink(r)],
  pulledRegularPolygon: (r) => [
    any.size(r, 40),
    r.int(3, 7),
    any.pull(r),
    any.angle(r),
    ...any.ink(r),
  ],
  polygon: (r) => [any.corners(r), ...any.ink(r)],
  line: (r) => [...any.point(r), any.colorOrPen(r)],
  emptyScene: (r) => [...sizes(r, 2), ...any.times(r.int(0, 1), () => any.color(r))],
  emptyImage: () => [],
  colorListToBitmap: any.quarters,
};

const COMBINATIONS: Readonly<Record<string, Combination>> = {
  overlay: several,
  underlay: several,
  beside: several,
  above: several,
  overlayPinhole: several,
  underlayPinhole: several,
  overlayAlign: aligned,
  underlayAlign: aligned,
  besideAlign: (r, image) => [any.yPlace(r), ...several(r, image)],
  aboveAlign: (r, image) => [any.xPlace(r), ...several(r, image)],
  overlayXY: offset,
  underlayXY: offset,
  overlayOffset: offset,
  underlayOffset: offset,
  overlayAlignOffset: alignedOffset,
  underlayAlignOffset: alignedOffset,
  placeImage: offset,
  putImage: offset,
  placeImageAlign: (r, image) => [image(), ...any.point(r), ...places(r), image()],
  placeImages: (r, image) => [...scattered(r, image), image()],
  placeImagesAlign: (r, image) => [...scattered(r, image), ...places(r), image()],
  addLine: withLine,
  sceneLine: withLine,
  addCurve: withCurve,
  sceneCurve: withCurve,
  addSolidCurve: (r, image) => [image(), ...any.curve(r), any.color(r)],
  addPolygon: withPolygon,
  scenePolygon: withPolygon,
  crop: (r, image) => [r.int(-10, 25), r.int(-10, 25), ...sizes(r, 2), image()],
  cropAlign: (r, image) => [...places(r), ...sizes(r, 2), image()],
  frame: alone,
  colorFrame: (r, image) => [any.colorOrPen(r), image()],
  freeze: (r, image) => [...any.times(r.choice([0, 2, 4]), () => r.int(1, 40)), image()],
  putPinhole: (r, image) => [...any.point(r), image()],
  centerPinhole: alone,
  clearPinhole: alone,
};

/** Chosen more often than the rest, since what they do depends on all that is inside them. */
const TRANSFORMS: Readonly<Record<string, Combination>> = {
  rotate: (r, image) => [any.angle(r), image()],
  scale: (r, image) => [any.factor(r), image()],
  scaleXY: (r, image) => [any.factor(r), any.factor(r), image()],
  flipHorizontal: alone,
  flipVertical: alone,
};

/** The same seed gives the same expressions. */
export function generate(count: number, seed: number): readonly Call[] {
  const [calls] = withRandom(makeSeed(seed), (r) =>
    any.times(count, () => image(r, r.int(0, DEEPEST))),
  );
  return calls;
}

function image(r: Random, depth: number): Call {
  const compound = any.oneIn(r, 3) ? TRANSFORMS : COMBINATIONS;
  const [name, operands] = r.choice(Object.entries<Combination>(depth === 0 ? SHAPES : compound));
  return [name, ...operands(r, () => image(r, any.oneIn(r, 4) ? 0 : depth - 1))];
}
