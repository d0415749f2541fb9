import { createContext } from "#platform";
import { OPAQUE } from "../../color.ts";
import type { Bitmap } from "../../content.ts";
import type { Bounds } from "../../geometry/bounds.ts";
import { keepsUpright } from "../../geometry/matrix.ts";
import { bitmapPixels, type Sheet } from "../list/bitmap-sheet.ts";
import type { Mark } from "../list/mark.ts";
import { useAlpha, useMatrix, type Brush } from "./brush.ts";

/** Canvases that hold parts of one bitmap, and how many pixels those come to. */
interface Canvases {
  readonly byPart: Map<string, CanvasImageSource>;
  pixels: number;
}

/** A bitmap's canvases are let go once they hold its pixels so many times over. */
const MOST_COPIES = 9;

const canvases = new WeakMap<Bitmap, Canvases>();

export function drawBitmap(brush: Brush, mark: Mark, bitmap: Bitmap): void {
  const { context } = brush;
  const { matrix, x, y, part, isBlocky } = mark.sheet as Sheet;
  const [width, height] = [part.right - part.left, part.bottom - part.top];
  useAlpha(brush, OPAQUE);
  useMatrix(brush, matrix, x, y);
  if (isBlocky) context.imageSmoothingEnabled = false;
  if (width > mark.width || (width * height < mark.width * mark.height && !keepsUpright(matrix))) {
    // A border, or a tilted edge, at which a canvas would look past the part that it was given.
    context.drawImage(canvasOf(bitmap, mark, part), 0, 0);
  } else {
    const whole = canvasOf(bitmap, mark);
    context.drawImage(whole, part.left, part.top, width, height, 0, 0, width, height);
  }
  if (isBlocky) context.imageSmoothingEnabled = true;
}

/** A canvas that holds a bitmap's pixels, or a part of them, made when it is first drawn. */
function canvasOf(bitmap: Bitmap, mark: Mark, part?: Bounds): CanvasImageSource {
  const name = part ? Object.values(part).join() : "";
  let known = canvases.get(bitmap);
  const canvas = known?.byPart.get(name);
  if (canvas !== undefined) return canvas;
  if (known === undefined || known.pixels > MOST_COPIES * mark.width * mark.height) {
    canvases.set(bitmap, (known = { byPart: new Map(), pixels: 0 }));
  }
  const { width, height, data } = bitmapPixels(bitmap, mark.width, mark.height, part);
  const context = createContext(width, height);
  const imageData = context.createImageData(width, height);
  imageData.data.set(data);
  context.putImageData(imageData, 0, 0);
  known.byPart.set(name, context.canvas);
  known.pixels += width * height;
  return context.canvas;
}
