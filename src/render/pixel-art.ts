import { IDENTITY } from "./geometry/matrix.ts";
import { expectImage, picture, type Image } from "./image.ts";

/**
 * The same image as pixel art: its bitmaps keep hard edges at any scale, tiles meet with no seam,
 * and a frame cropped from a sprite sheet shows nothing of the next. It may go inside or outside
 * `scale`, `rotate` and `crop`.
 *
 * @example
 * ```ts
 * const checks = colorListToBitmap(["gold", "navy", "navy", "gold"], 2, 2);
 * const board = overlay(scale(20, pixelArt(checks)), emptyScene(50, 50));
 * checkExpect(crop(5, 5, 20, 20, board), square(20, "solid", "gold"));
 * ```
 */
export function pixelArt(image: Image): Image {
  const inner = expectImage("pixelArt", "the image", image);
  const { width, height, baseline, pinhole } = inner;
  return picture(
    { kind: "transform", inner, matrix: IDENTITY, x: 0, y: 0, isPixelArt: true },
    width,
    height,
    baseline,
    pinhole,
  );
}
