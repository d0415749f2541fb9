// Puts scenes on a canvas. A scene is data, so it can be compared with the last, and most of it skipped.
import { OPAQUE } from "../../color.ts";
import { contains, type Bounds } from "../../geometry/bounds.ts";
import { expectImage, type Image } from "../../image.ts";
import { createBackdrop, type Backdrop } from "./backdrop.ts";
import { inkOf } from "../list/blocks.ts";
import { changedMarks, sameAtBack } from "./changes.ts";
import { createDisplayList, flatten, type DisplayList } from "../list/display-list.ts";
import { drawList } from "../canvas/draw.ts";
import type { Mark } from "../list/mark.ts";
import { planRepair, type Surface } from "./repair.ts";
import { createStamps, type Stamps } from "./stamps.ts";

/** Shows one scene after another on a canvas. */
export interface Painter {
  /** Leaves the canvas showing only this scene, at its top left, with this many pixels to a unit. */
  paint(scene: Image, pixelRatio: number): void;
  /** Lets go of what it knows of the canvas, as when that is resized or lost. The next paint is a full one. */
  readonly forget: () => void;
}

/** What is on the canvas. */
interface Shown {
  readonly scene: Image;
  readonly surface: Surface;
  readonly backdrop: Backdrop;
  readonly stamps: Stamps;
}

/** Copying a whole backdrop costs about as much as drawing one mark for each so many of its pixels. */
const PIXELS_PER_MARK = 2500;

/** A painter for a canvas that nothing else draws on. */
export function createPainter(context: CanvasRenderingContext2D): Painter {
  // Two lists take turns, so that a frame makes no new marks.
  let [before, list] = [createDisplayList(), createDisplayList()];
  let shown: Shown | undefined;

  function forget(): void {
    shown = undefined;
  }

  function paintFirst(scene: Image, pixelRatio: number, stamps: Stamps): Shown {
    const surface = { width: context.canvas.width, height: context.canvas.height, pixelRatio };
    wipe([wholeOf(surface)]);
    drawList(context, list, pixelRatio);
    return { scene, surface, backdrop: createBackdrop(surface, forget), stamps };
  }

  function paintChanges({ surface, backdrop }: Shown): void {
    const unchanged = sameAtBack(before, list);
    const still = backdrop.follow(unchanged);
    const inFront = (): readonly Mark[] => list.marks.slice(still, list.length);
    const repair = planRepair(changedMarks(before, list, unchanged), inFront, surface);
    const areas = repair?.patches ?? [wholeOf(surface)];
    if (areas.length === 0) return;
    const copies = repair !== undefined || still * PIXELS_PER_MARK > surface.width * surface.height;
    if (!hasOpaqueGround(list, surface)) wipe(areas);
    if (copies) backdrop.copy(list, context, areas);
    if (repair) drawList(context, listOf(repair.marks), surface.pixelRatio);
    else drawList(context, list, surface.pixelRatio, copies ? still : 0);
  }

  function wipe(areas: readonly Bounds[]): void {
    for (const { left, top, right, bottom } of areas) {
      context.clearRect(left, top, right - left, bottom - top);
    }
  }

  return {
    paint(scene, pixelRatio) {
      const last = shown?.surface.pixelRatio === pixelRatio ? shown : undefined;
      if (last?.scene === scene) return;
      forget(); // so that, if this scene is refused, the next is painted in full
      [before, list] = [list, before];
      const stamps = last?.stamps ?? createStamps(pixelRatio);
      flatten("drawing", expectImage("drawing", "the scene", scene), list, pixelRatio, stamps);
      if (last !== undefined) paintChanges(last);
      shown = last === undefined ? paintFirst(scene, pixelRatio, stamps) : { ...last, scene };
    },
    forget,
  };
}

/** Does a list start by covering the whole canvas? Then there is no need to wipe it first. */
function hasOpaqueGround({ marks: [first], length }: DisplayList, surface: Surface): boolean {
  if (length === 0 || !first?.isBlock || first.clip !== undefined) return false;
  const { width, height, pixelRatio } = surface;
  const canvas = { left: 0, top: 0, right: width / pixelRatio, bottom: height / pixelRatio };
  return inkOf(first).alpha === OPAQUE && contains(first, canvas);
}

function wholeOf({ width, height }: Surface): Bounds {
  return { left: 0, top: 0, right: width, bottom: height };
}

function listOf(marks: Mark[]): DisplayList {
  return { marks, length: marks.length };
}
