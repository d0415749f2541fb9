// Most games have scenery at the back that never changes. It is drawn once, and copied from then on.
import type { Bounds } from "../../geometry/bounds.ts";
import type { DisplayList } from "../list/display-list.ts";
import { drawList } from "../canvas/draw.ts";
import type { Context } from "../canvas/platform.ts";
import type { Surface } from "./repair.ts";

export interface Backdrop {
  /** Hears how many marks at the back this frame has left alone. Says how many of them it stands for. */
  follow(unchanged: number): number;
  /** Copies those marks of the list onto areas of a canvas, over what is there. */
  copy(list: DisplayList, onto: Context, areas: readonly Bounds[]): void;
}

/** Marks join the backdrop once they have kept still for so many frames. */
const LEAST_PATIENCE = 30;
const MOST_PATIENCE = 960;

/**
 * A backdrop for one size of canvas. It has no pixels until it is first copied, and calls `onLost`
 * if the browser takes them away.
 */
export function createBackdrop(surface: Surface, onLost: () => void): Backdrop {
  const { width, height, pixelRatio } = surface;
  let sheet: Context | undefined;
  let count = Infinity;
  /** How many marks the sheet shows, if they are still right. */
  let drawn: number | undefined;
  let patience = LEAST_PATIENCE;
  let waited = 0;
  let stillWhileWaiting = Infinity;

  function newSheet(): Context {
    // An OffscreenCanvas would round its colours a little differently.
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    canvas.oncontextlost = onLost;
    return canvas.getContext("2d") as Context;
  }

  return {
    follow(unchanged) {
      if (drawn !== undefined && unchanged < drawn) {
        // Drawing the sheet again costs a whole frame, so each time makes us warier.
        drawn = undefined;
        patience = Math.min(2 * patience, MOST_PATIENCE);
      }
      count = Math.min(count, unchanged);
      stillWhileWaiting = Math.min(stillWhileWaiting, unchanged);
      waited += 1;
      if (waited >= patience) [count, stillWhileWaiting, waited] = [stillWhileWaiting, Infinity, 0];
      return count;
    },
    copy(list, onto, areas) {
      if (count === 0) return;
      sheet ??= newSheet();
      if (drawn === undefined) sheet.clearRect(0, 0, width, height);
      if (drawn !== count) drawList(sheet, { ...list, length: count }, pixelRatio, drawn);
      drawn = count;
      for (const { left, top, right, bottom } of areas) {
        const [across, down] = [right - left, bottom - top];
        onto.drawImage(sheet.canvas, left, top, across, down, left, top, across, down);
      }
    },
  };
}
