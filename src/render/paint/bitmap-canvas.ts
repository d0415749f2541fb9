import { createContext } from "#platform";
import type { Bitmap } from "../content.ts";

const canvases = new WeakMap<Bitmap, CanvasImageSource>();

/** A canvas that holds a bitmap's pixels, made when it is first drawn. */
export function canvasOf(bitmap: Bitmap, width: number, height: number): CanvasImageSource {
  const known = canvases.get(bitmap);
  if (known !== undefined) return known;
  const context = createContext(width, height, "draw");
  const pixels = context.createImageData(width, height);
  pixels.data.set(bytesOf(bitmap));
  context.putImageData(pixels, 0, 0);
  canvases.set(bitmap, context.canvas);
  return context.canvas;
}

/** A bitmap's red, green, blue and alpha, as numbers. */
export function bytesOf({ bytes }: Bitmap): Uint8ClampedArray {
  const data = new Uint8ClampedArray(bytes.length);
  for (let index = 0; index < bytes.length; index += 1) data[index] = bytes.charCodeAt(index);
  return data;
}
