import { picture, type Image } from "../image.ts";
import { expectPlaces, xOf, yOf, type XPlace, type YPlace } from "./align.ts";
import { join, joinAll } from "./join.ts";

/**
 * The images in a row from left to right, with their middles level.
 *
 * @example
 * ```ts
 * const pair = beside(circle(20, "solid", "red"), square(20, "solid", "blue"));
 * checkExpect(imageWidth(pair), 60);
 * ```
 */
export function beside(...images: readonly Image[]): Image {
  return row("beside", "middle", images);
}

/**
 * The images in a row from left to right, lined up at `yPlace`.
 *
 * @example
 * ```ts
 * const steps = besideAlign("bottom", square(20, "solid", "blue"), square(40, "solid", "red"));
 * checkExpect(imageHeight(steps), 40);
 * ```
 */
export function besideAlign(yPlace: YPlace, ...images: readonly Image[]): Image {
  expectPlaces("besideAlign", "middle", yPlace);
  return row("besideAlign", yPlace, images);
}

/**
 * The images in a column from top to bottom, centred.
 *
 * @example
 * ```ts
 * const snowman = above(circle(10, "outline", "black"), circle(18, "outline", "black"));
 * checkExpect(imageHeight(snowman), 56);
 * ```
 */
export function above(...images: readonly Image[]): Image {
  return column("above", "middle", images);
}

/**
 * The images in a column from top to bottom, lined up at `xPlace`.
 *
 * @example
 * ```ts
 * const flag = aboveAlign("left", rectangle(40, 20, "solid", "red"), rectangle(4, 30, "solid", "black"));
 * checkExpect(imageHeight(flag), 50);
 * ```
 */
export function aboveAlign(xPlace: XPlace, ...images: readonly Image[]): Image {
  expectPlaces("aboveAlign", xPlace, "middle");
  return column("aboveAlign", xPlace, images);
}

function row(caller: string, place: YPlace, images: readonly Image[]): Image {
  return joinAll(caller, images, (left, right) => {
    const drop = yOf(caller, place, left) - yOf(caller, place, right);
    const both = join(left, left.width, drop, right, "next");
    // A row has the baseline of whichever part hangs farther below its own.
    const lead = left.height - left.baseline - (right.height - right.baseline);
    if (lead === 0) return both;
    const baseline =
      lead > 0 ? Math.max(0, -drop) + left.baseline : Math.max(0, drop) + right.baseline;
    return picture(both.content, both.width, both.height, baseline, both.pinhole);
  });
}

function column(caller: string, place: XPlace, images: readonly Image[]): Image {
  return joinAll(caller, images, (top, bottom) =>
    join(top, xOf(caller, place, top) - xOf(caller, place, bottom), top.height, bottom, "next"),
  );
}
