import type { Posn } from "../../math/posn.ts";
import { expectList, expectNumber, wrongArgument } from "../../messages/arguments.ts";
import { expectColor, type ImageColor } from "../color.ts";
import { framed } from "../frame.ts";
import { expectImage, expectImages, picture, type Image, type Picture } from "../image.ts";
import { expectSize } from "../shapes/basic.ts";
import { expectPosn } from "../shapes/polygon.ts";
import { expectPlaces, xOf, yOf, type XPlace, type YPlace } from "./align.ts";
import { larger, pair } from "./join.ts";

/**
 * A scene to place images on: white unless a colour is given, with a thin black frame.
 *
 * @example
 * ```ts
 * const sky = emptyScene(80, 50, "lightblue");
 * checkExpect(imageWidth(sky), 80);
 * ```
 */
export function emptyScene(width: number, height: number, color: ImageColor = "white"): Image {
  expectSize("emptyScene", width, height);
  const ground = picture(
    { kind: "rectangle", ink: expectColor("emptyScene", color) },
    width,
    height,
  );
  return framed("emptyScene", "black", ground);
}

/**
 * A scene with an image's middle at (`x`, `y`) from its top left; what sticks out is cut off.
 *
 * @example
 * ```ts
 * const sunset = placeImage(circle(15, "solid", "orange"), 60, 45, emptyScene(80, 50));
 * checkExpect(imageHeight(sunset), 50);
 * ```
 */
export function placeImage(image: Image, x: number, y: number, scene: Image): Image {
  return place("placeImage", image, x, y, "middle", "middle", scene);
}

/**
 * Like `placeImage`, but puts the given place of the image at (`x`, `y`).
 *
 * @example
 * ```ts
 * const crate = square(20, "solid", "peru");
 * const yard = placeImageAlign(crate, 10, 50, "left", "bottom", emptyScene(80, 50));
 * checkExpect(imageWidth(yard), 80);
 * ```
 */
export function placeImageAlign(
  image: Image,
  x: number,
  y: number,
  xPlace: XPlace,
  yPlace: YPlace,
  scene: Image,
): Image {
  expectPlaces("placeImageAlign", xPlace, yPlace);
  return place("placeImageAlign", image, x, y, xPlace, yPlace, scene);
}

/**
 * A scene with each image's middle at the matching posn, the first image in front.
 *
 * @example
 * ```ts
 * const balls = [circle(12, "solid", "red"), circle(12, "solid", "blue")];
 * const table = placeImages(balls, [posn(30, 20), posn(45, 30)], emptyScene(80, 50));
 * checkExpect(imageWidth(table), 80);
 * ```
 */
export function placeImages(images: readonly Image[], posns: readonly Posn[], scene: Image): Image {
  return placeAll("placeImages", images, posns, "middle", "middle", scene);
}

/**
 * Like `placeImages`, but puts the given place of each image at its posn.
 *
 * @example
 * ```ts
 * const bars = [rectangle(15, 20, "solid", "red"), rectangle(15, 40, "solid", "blue")];
 * const feet = [posn(20, 50), posn(45, 50)];
 * const chart = placeImagesAlign(bars, feet, "left", "bottom", emptyScene(80, 50));
 * checkExpect(imageWidth(chart), 80);
 * ```
 */
export function placeImagesAlign(
  images: readonly Image[],
  posns: readonly Posn[],
  xPlace: XPlace,
  yPlace: YPlace,
  scene: Image,
): Image {
  expectPlaces("placeImagesAlign", xPlace, yPlace);
  return placeAll("placeImagesAlign", images, posns, xPlace, yPlace, scene);
}

/**
 * Like `placeImage`, but `y` counts upwards from the bottom of the scene, as on a graph.
 *
 * @example
 * ```ts
 * const graph = putImage(circle(5, "solid", "red"), 20, 10, emptyScene(80, 50));
 * checkExpect(graph, placeImage(circle(5, "solid", "red"), 20, 40, emptyScene(80, 50)));
 * ```
 */
export function putImage(image: Image, x: number, y: number, scene: Image): Image {
  expectNumber("putImage", "y", y);
  const { height } = expectImage("putImage", "the scene", scene);
  return place("putImage", image, x, height - y, "middle", "middle", scene);
}

function place(
  caller: string,
  image: Image,
  x: number,
  y: number,
  xPlace: XPlace,
  yPlace: YPlace,
  scene: Image,
): Picture {
  const front = expectImage(caller, "the image", image);
  expectNumber(caller, "x", x);
  expectNumber(caller, "y", y);
  const back = expectImage(caller, "the scene", scene);
  const left = x - xOf(caller, xPlace, front);
  const top = y - yOf(caller, yPlace, front);
  // Racket measures the baseline from the top of the image where that sticks out above the scene.
  const baseline = larger(top + front.baseline, back.baseline) + larger(0, 0 - top);
  const content = pair("scene", front, left, top, back, 0, 0);
  return picture(content, back.width, back.height, Math.min(baseline, back.height), back.pinhole);
}

function placeAll(
  caller: string,
  images: readonly Image[],
  posns: readonly Posn[],
  xPlace: XPlace,
  yPlace: YPlace,
  scene: Image,
): Picture {
  expectList(caller, "the images", images);
  expectList(caller, "the posns", posns);
  if (posns.length !== images.length) {
    throw wrongArgument(caller, `one posn for each image (${images.length})`, "the posns", posns);
  }
  return expectImages(caller, images).reduceRight(
    (sofar, image, index) => {
      const { x, y } = expectPosn(caller, "each of the posns", posns[index]);
      return place(caller, image, x, y, xPlace, yPlace, sofar);
    },
    expectImage(caller, "the scene", scene),
  );
}
