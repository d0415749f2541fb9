import { expectImage, type Image } from "../image.ts";
import { createDisplayList, flatten } from "./display-list.ts";
import { drawList } from "./draw.ts";

/** Shows one scene after another on a canvas. */
export interface Painter {
  /** Leaves the canvas showing only this scene, at its top left, with this many pixels to a unit. */
  paint(scene: Image, pixelRatio: number): void;
  /** Says that the canvas was resized or lost, so that the next paint is a full one. */
  forget(): void;
}

/** A painter for a canvas that nothing else draws on. */
export function createPainter(context: CanvasRenderingContext2D): Painter {
  const list = createDisplayList();
  let shown: { readonly scene: Image; readonly pixelRatio: number } | undefined;
  return {
    paint(scene, pixelRatio) {
      if (shown?.scene === scene && shown.pixelRatio === pixelRatio) return;
      flatten("drawing", expectImage("drawing", "the scene", scene), list);
      context.resetTransform();
      context.clearRect(0, 0, context.canvas.width, context.canvas.height);
      drawList(context, list, pixelRatio);
      shown = { scene, pixelRatio };
    },
    forget() {
      shown = undefined;
    },
  };
}
