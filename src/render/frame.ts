import type { ImageColor } from "./color.ts";
import { drawnWithin } from "./combine/join.ts";
import { expectImage, expectImageLast, picture, type Image, type Picture } from "./image.ts";
import { lineInk } from "./ink.ts";
import { looksLikePen, type Pen } from "./pen.ts";

/**
 * An image with a thin black frame just inside its box, which shows where the box is.
 *
 * @example
 * ```ts
 * const boxed = frame(ellipse(60, 30, "solid", "orange"));
 * checkExpect(imageWidth(boxed), 60);
 * ```
 */
export function frame(image: Image): Image {
  return framed("frame", "black", expectImage("frame", "the image", image));
}

/**
 * Like `frame`, in a colour or with a pen.
 *
 * @example
 * ```ts
 * const boxed = colorFrame("red", ellipse(60, 30, "solid", "orange"));
 * checkExpect(imageWidth(boxed), 60);
 * ```
 */
export function colorFrame(color: ImageColor | Pen, image: Image): Image {
  expectImageLast("colorFrame", "a color or a pen", "the color", color);
  return framed("colorFrame", color, expectImage("colorFrame", "the image", image));
}

/** The pen runs along the edge of the box, so only the inner half of its width shows. */
export function framed(caller: string, color: ImageColor | Pen, inside: Picture): Picture {
  const { width, height } = inside;
  const pen: Pen = looksLikePen(color)
    ? color
    : { color, width: 2, style: "solid", cap: "round", join: "round" };
  const edge = picture({ kind: "rectangle", ink: lineInk(caller, pen) }, width, height);
  return drawnWithin(inside, edge);
}
