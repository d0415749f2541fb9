import type { Posn } from "../math/posn.ts";
import { wrongArgument } from "../messages/arguments.ts";
import { SHOW_SELF } from "../messages/show-value.ts";
import { IS_IMAGE, type Content, type Image, type Picture } from "./content.ts";

export type { Image, Picture };

/** Immer leaves an object alone unless its prototype is that of a plain record. */
const PICTURE = {
  [IS_IMAGE]: true,
  [SHOW_SELF](this: Picture): string {
    return `an image (${wholePixels(this.width)} × ${wholePixels(this.height)})`;
  },
};

/** Makes every image, in constant time. */
export function picture(
  content: Content,
  width: number,
  height: number,
  baseline = height,
  pinhole?: Posn,
): Picture {
  const made = Object.create(PICTURE) as { -readonly [Field in keyof Picture]: Picture[Field] };
  made.width = width;
  made.height = height;
  made.baseline = baseline;
  made.pinhole = pinhole;
  made.content = content;
  if (content.kind === "overlay") {
    made.parts = content.front.parts + content.back.parts;
    made.words = content.front.words + content.back.words;
  } else if ("inner" in content) {
    made.parts = content.inner.parts + 1;
    made.words = content.inner.words + (content.kind === "label" ? 1 : 0);
  } else {
    made.parts = 1;
    made.words = content.kind === "text" ? 1 : 0;
  }
  return made;
}

/**
 * Is this value an image?
 *
 * @example
 * ```ts
 * const ball = circle(10, "solid", "red");
 * checkExpect(isImage(ball), true);
 * checkExpect(isImage({ width: 20, height: 20 }), false);
 * ```
 */
export function isImage(value: unknown): value is Image {
  // The first test is far the quicker. The second knows the images of another copy of the library.
  if (Object.prototype.isPrototypeOf.call(PICTURE, value as object)) return true;
  return (value as Partial<Image> | null | undefined)?.[IS_IMAGE] === true;
}

/** Opens an argument that has to be an image. */
export function expectImage(caller: string, role: string, given: unknown): Picture {
  if (isImage(given)) return given as Picture;
  throw wrongArgument(caller, "an image", role, given);
}

/** Refuses an image as the first argument of a function that takes it last. */
export function expectImageLast(
  caller: string,
  expected: string,
  role: string,
  first: unknown,
): void {
  if (isImage(first)) throw wrongArgument(caller, expected, role, first, ". The image comes last.");
}

/** Opens any number of arguments that have to be images. */
export function expectImages(caller: string, given: readonly unknown[]): readonly Picture[] {
  if (given.every(isImage)) return given as readonly Picture[];
  const index = given.findIndex((value) => !isImage(value));
  // The last argument is a list in `list.reduce(beside)` too.
  const hasList = Array.isArray(given[index]) || Array.isArray(given.at(-1));
  const advice = hasList ? ". To pass a list's items, write ...list" : "";
  throw wrongArgument(caller, "an image", `image number ${index + 1}`, given[index], advice);
}

/** Rounds a size as Racket does: a half goes to the even neighbour. */
export function wholePixels(size: number): number {
  return size % 1 === 0.5 ? 2 * Math.round(size / 2) : Math.round(size) + 0;
}
