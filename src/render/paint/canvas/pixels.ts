import { createContext } from "#platform";
import { expectWhole, wrongArgument } from "../../../messages/arguments.ts";
import { bitmapOf, BYTES_PER_PIXEL, type Pixels } from "../../bitmap.ts";
import { OPAQUE, type Color } from "../../color.ts";
import { cut } from "../../crop.ts";
import { expectImage, wholePixels, type Image } from "../../image.ts";
import { expectFewPixels } from "../../limits.ts";
import { expectPoint } from "../../shapes/line.ts";
import { bitmapPixels } from "../list/bitmap-sheet.ts";
import { flatten } from "../list/display-list.ts";
import { drawList } from "./draw.ts";

export type { Pixels } from "../../bitmap.ts";

/** What Racket gives for a pixel where nothing was drawn. */
const UNPAINTED: Color = { red: OPAQUE, green: OPAQUE, blue: OPAQUE, alpha: 0 };

/** An image drawn on a transparent ground of its own size. `caller` is named in an error. */
export function pixelsOf(image: Image, caller = "pixels"): Pixels {
  const scene = expectImage(caller, "the image", image);
  const [width, height] = [wholePixels(scene.width), wholePixels(scene.height)];
  if (width === 0 || height === 0) return { width, height, data: new Uint8ClampedArray() };
  // A canvas would round the colours of translucent pixels.
  if (scene.content.kind === "bitmap" && !scene.pinhole)
    return bitmapPixels(scene.content, width, height);
  expectFewPixels(caller, width, height);
  const list = flatten(caller, scene);
  const context = createContext(width, height);
  drawList(context, list, 1);
  return { width, height, data: context.getImageData(0, 0, width, height).data };
}

/**
 * The colours of an image's pixels, row by row from the top left.
 *
 * @example
 * ```ts
 * const flag = above(rectangle(40, 15, "solid", "red"), rectangle(40, 15, "solid", "blue"));
 * checkExpect(imageToColorList(flag)[0], color(255, 0, 0));
 * ```
 */
export function imageToColorList(image: Image): readonly Color[] {
  const { width, height, data } = pixelsOf(image, "imageToColorList");
  expectFewPixels("imageToColorList", width, height); // a bitmap may have more
  return Array.from({ length: width * height }, (_, pixel) => {
    const part = (offset: number): number => data[BYTES_PER_PIXEL * pixel + offset] ?? 0;
    return part(3) === 0
      ? UNPAINTED
      : { red: part(0), green: part(1), blue: part(2), alpha: part(3) };
  });
}

/**
 * An image as one bitmap, which is quick to draw however many shapes went into it but keeps no
 * labels or texts. A width and a height before the image, or an x, a y, a width and a height, take
 * only that part.
 *
 * @example
 * ```ts
 * const corner = freeze(25, 25, circle(25, "solid", "teal"));
 * checkExpect(imageWidth(corner), 25);
 * ```
 */
export function freeze(
  ...areaAndImage:
    | [image: Image]
    | [width: number, height: number, image: Image]
    | [x: number, y: number, width: number, height: number, image: Image]
): Image {
  if (![1, 3, 5].includes(areaAndImage.length)) {
    throw wrongArgument(
      "freeze",
      "none, two or four numbers and then an image",
      "the arguments",
      areaAndImage,
    );
  }
  const whole = expectImage("freeze", "the image", areaAndImage.at(-1));
  if (areaAndImage.length === 1) return bitmapOf(pixelsOf(whole, "freeze"));
  const [x, y, width, height] =
    areaAndImage.length === 3 ? [0, 0, areaAndImage[0], areaAndImage[1]] : areaAndImage;
  expectPoint("freeze", "", x, y);
  expectWhole("freeze", "the width", width, 0);
  expectWhole("freeze", "the height", height, 0);
  return bitmapOf(pixelsOf(cut(x, y, width, height, whole), "freeze"));
}
