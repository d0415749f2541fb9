import { posn } from "../../math/posn.ts";
import type { Overlay } from "../content.ts";
import { union, type Bounds } from "../geometry/bounds.ts";
import { expectImages, picture, type Image, type Picture } from "../image.ts";
import { NOTHING } from "../shapes/basic.ts";

/** Where the second of two pictures goes. */
export type Depth = "behind" | "in front" | "next";

/** Two pictures in a box around both, the second's top left (x, y) from the first's. */
export function join(first: Picture, x: number, y: number, second: Picture, depth: Depth): Picture {
  const firstX = larger(0, 0 - x);
  const firstY = larger(0, 0 - y);
  const secondX = larger(0, x);
  const secondY = larger(0, y);
  const as = depth === "next" ? "neighbours" : "layers";
  return picture(
    depth === "in front"
      ? pair(as, second, secondX, secondY, first, firstX, firstY)
      : pair(as, first, firstX, firstY, second, secondX, secondY),
    larger(firstX + first.width, secondX + second.width),
    larger(firstY + first.height, secondY + second.height),
    larger(firstY + first.baseline, secondY + second.baseline),
    first.pinhole && posn(firstX + first.pinhole.x, firstY + first.pinhole.y),
  );
}

/** Quicker than Math.max, which has to look out for NaN and -0. */
export function larger(one: number, other: number): number {
  return other > one ? other : one;
}

/** Joins any number of images two at a time, from the left. */
export function joinAll(
  caller: string,
  images: readonly Image[],
  joinTwo: (sofar: Picture, next: Picture) => Picture,
): Picture {
  let sofar: Picture | undefined;
  for (const next of expectImages(caller, images)) sofar = sofar ? joinTwo(sofar, next) : next;
  return sofar ?? NOTHING;
}

/** One picture drawn on another and cut off at its box. The one behind may still spill out. */
export function drawnWithin(back: Picture, front: Picture): Picture {
  const { width, height, baseline, pinhole } = back;
  const cropped = picture({ kind: "crop", inner: front, x: 0, y: 0 }, width, height);
  return picture(pair("layers", cropped, 0, 0, back, 0, 0), width, height, baseline, pinhole);
}

/**
 * One picture drawn on another, whose box grows to take in `reach`. As in Racket, the pinhole keeps
 * its distance from the top left even when that corner moves.
 */
export function grownToHold(back: Picture, front: Picture, reach: Bounds): Picture {
  const box = { left: 0, top: 0, right: back.width, bottom: back.height };
  const { left, top, right, bottom } = union(box, reach);
  const content = pair("layers", front, 0 - left, 0 - top, back, 0 - left, 0 - top);
  return picture(content, right - left, bottom - top, back.baseline - top, back.pinhole);
}

/** Makes every overlay, so that all have their fields in one order, which engines read fastest. */
export function pair(
  as: Overlay["as"],
  front: Picture,
  frontX: number,
  frontY: number,
  back: Picture,
  backX: number,
  backY: number,
): Overlay {
  return { kind: "overlay", as, front, frontX, frontY, back, backX, backY };
}
