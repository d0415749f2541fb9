// An image never changes, so one that is placed again and again is painted once, and copied from then on.
//
// A copy goes on whole pixels. So a sprite has a stamp for each place within a pixel where it is wanted.
import { createContext } from "#platform";
import { posn } from "../../../math/posn.ts";
import { moveBounds, overlaps, union, intersection, type Bounds } from "../../geometry/bounds.ts";
import type { View } from "../../geometry/view.ts";
import type { Picture } from "../../image.ts";
import { drawList } from "../canvas/draw.ts";
import type { Context } from "../canvas/platform.ts";
import { listPart, type Stamper } from "../list/display-list.ts";
import type { Stamp } from "../list/mark.ts";
import { snappedPoints } from "../list/outline.ts";
import { findRepeats, isSprite, type Group } from "./repeats.ts";
import { sameData, samePicture } from "./same-mark.ts";

/** Gives each scene's stamper, if the scene has a use for one. */
export type Stamps = (scene: Picture) => Stamper | undefined;

/** A picture in a view, and its stamps so far. */
interface Sprite {
  picture: Picture;
  readonly view: View;
  /** Of all that it paints, with its own top left at (0, 0). */
  readonly bounds: Bounds;
  /** The coordinates of the points that its thin outlines move to the middles of pixels. */
  readonly snappedXs: readonly number[];
  readonly snappedYs: readonly number[];
  readonly stamps: Map<number, Stamp>;
}

/** Where a sprite goes, across or down. */
interface Place {
  /** The pixel of the canvas to which its stamp is copied. */
  readonly pixel: number;
  /** Within the stamp: how far along the sprite is listed in units, and then drawn in pixels. */
  readonly listed: number;
  readonly drawn: number;
  /** A whole number that stands for those two. */
  readonly name: number;
}

/** A place is rounded to a quarter of a unit or finer, so it is out by an eighth at the most. */
const STEPS_PER_UNIT = 4;
/** A sprite that snaps is rounded in units, and then again in pixels, which is why those are finer. */
const STEPS_PER_PIXEL = 16;
const FINEST = 2 ** 20;
const MOST_PLACES = 2 * FINEST * STEPS_PER_PIXEL;
const ROUNDING = 1e-9;

/** Copying so many square units takes about as long as drawing one curved shape. */
const AREA_PER_COST = 2500;

// In pixels of four bytes. Past the first, a frame draws the rest. Past the second, all are let go.
const MOST_IN_A_FRAME = 4_000_000;
const MOST_KEPT = 8_000_000;
/** What a sprite or a stamp counts for, however small. */
const OVERHEAD = 1000;

/** Every stamp is painted here, because a new canvas costs more than most sprites do. */
let scratch: Context | undefined;

/** An empty store of stamps, for one canvas. */
export function createStamps(pixelRatio: number): Stamps {
  const sprites = new Map<number, Sprite>();
  let kept = 0;

  function spriteFor({ hash, cost }: Group, picture: Picture, view: View): Sprite {
    let sprite = sprites.get(hash);
    if (sprite === undefined || !shows(sprite, picture, view)) {
      sprites.set(hash, (sprite = newSprite(picture, view)));
      kept += OVERHEAD + cost;
    }
    sprite.picture = picture; // the rest of this frame's may be this very object
    return sprite;
  }

  return (scene) => {
    if (kept > MOST_KEPT) sprites.clear();
    if (sprites.size === 0) kept = 0;
    const groups = findRepeats(scene);
    if (groups === undefined) return undefined;
    const inUse = new Map<Group, readonly [Sprite, Set<Stamp>]>();
    let room = MOST_IN_A_FRAME;

    return (picture, x, y, view, clip) => {
      const group = isSprite(picture) ? groups.get(picture) : undefined;
      if (!group?.stamps) return undefined;
      const [sprite, used] = inUse.get(group) ?? [
        spriteFor(group, picture, view),
        new Set<Stamp>(),
      ];
      if (used.size === 0) inUse.set(group, [sprite, used]);
      const { bounds } = sprite;
      const area = (bounds.right - bounds.left) * (bounds.bottom - bounds.top);
      if (!(area > 0 && area < AREA_PER_COST * group.cost)) return undefined;
      if (!shows(sprite, picture, view)) return undefined;
      if (!overlaps(moveBounds(bounds, posn(x, y)), clip)) return "unseen";

      const across = placeOf(x, sprite.snappedXs, pixelRatio);
      const down = placeOf(y, sprite.snappedYs, pixelRatio);
      const name = across.name * MOST_PLACES + down.name;
      let stamp = sprite.stamps.get(name);
      if (stamp === undefined || !used.has(stamp)) {
        const pixels = OVERHEAD + area * pixelRatio ** 2;
        if (used.size >= group.stamps || pixels > room) return undefined;
        if (stamp === undefined) kept += pixels;
        sprite.stamps.set(name, (stamp ??= newStamp(sprite, across, down, pixelRatio)));
        room -= pixels;
        used.add(stamp);
      }
      return { stamp, x: across.pixel + stamp.x, y: down.pixel + stamp.y };
    };
  };
}

function shows(sprite: Sprite, picture: Picture, view: View): boolean {
  return sameData(sprite.view, view) && samePicture(sprite.picture, picture);
}

function newSprite(picture: Picture, view: View): Sprite {
  const { marks, length } = listPart(picture, 0, 0, view);
  marks.length = length;
  const points = marks.flatMap(snappedPoints);
  return {
    picture,
    view,
    bounds: marks
      .map((mark) => intersection(mark, mark.clip ?? mark))
      .reduce(union, { left: 0, top: 0, right: 0, bottom: 0 }),
    snappedXs: [...new Set(points.map(({ x }) => x % 1))],
    snappedYs: [...new Set(points.map(({ y }) => y % 1))],
    stamps: new Map(),
  };
}

/** Rounds a coordinate, but never so as to carry a point that snaps into the next pixel. */
function placeOf(exact: number, snapped: readonly number[], pixelRatio: number): Place {
  const snaps = snapped.length > 0;
  const whole = snaps ? Math.floor(exact + ROUNDING) : exact;
  let fine = Math.round((exact - whole) * STEPS_PER_UNIT) * (FINEST / STEPS_PER_UNIT);
  for (const point of snapped) {
    const start = Math.floor(exact + point + ROUNDING) - whole - point;
    const least = Math.ceil((start - ROUNDING / 2) * FINEST);
    fine = Math.min(Math.max(fine, least), least + FINEST - 1);
  }
  const steps = snaps
    ? STEPS_PER_PIXEL
    : Math.min(Math.ceil(STEPS_PER_UNIT / pixelRatio), STEPS_PER_PIXEL);
  const rounded = Math.round(whole * pixelRatio * steps);
  const pixel = Math.floor(rounded / steps);
  const step = rounded - pixel * steps;
  return { pixel, listed: fine / FINEST, drawn: step / steps, name: fine * STEPS_PER_PIXEL + step };
}

function newStamp(sprite: Sprite, across: Place, down: Place, pixelRatio: number): Stamp {
  const { left, top, right, bottom } = moveBounds(sprite.bounds, posn(across.listed, down.listed));
  const x = Math.floor(across.drawn + left * pixelRatio);
  const y = Math.floor(down.drawn + top * pixelRatio);
  const width = Math.ceil(across.drawn + right * pixelRatio) - x;
  const height = Math.ceil(down.drawn + bottom * pixelRatio) - y;
  const context = (scratch ??= createContext(1, 1));
  Object.assign(context.canvas, { width, height });
  const list = listPart(sprite.picture, across.listed, down.listed, sprite.view);
  drawList(context, list, pixelRatio, 0, posn(across.drawn - x, down.drawn - y));
  return {
    pixels: (context.canvas as OffscreenCanvas).transferToImageBitmap(),
    x,
    y,
    width,
    height,
  };
}
