import { createContext } from "#platform";
import type { Bitmap } from "../../content.ts";
import { bitmapPixels } from "../list/bitmap-sheet.ts";

/** For each bitmap, by the width of the border. */
const canvases = new WeakMap<Bitmap, CanvasImageSource[]>();

/** A canvas that holds a bitmap's pixels, made when it is first drawn. */
export function canvasOf(
  bitmap: Bitmap,
  width: number,
  height: number,
  border: number,
): CanvasImageSource {
  const known = canvases.get(bitmap) ?? [];
  if (known[border] !== undefined) return known[border];
  const pixels = bitmapPixels(bitmap, width, height, border);
  const context = createContext(pixels.width, pixels.height);
  const imageData = context.createImageData(pixels.width, pixels.height);
  imageData.data.set(pixels.data);
  context.putImageData(imageData, 0, 0);
  known[border] = context.canvas;
  canvases.set(bitmap, known);
  return context.canvas;
}
