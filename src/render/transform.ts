import { BigBangError } from "../messages/errors.ts";
import { addPosn, posn } from "../math/posn.ts";
import { expectNumber, wrongArgument } from "../messages/arguments.ts";
import type { Transform } from "./content.ts";
import {
  apply,
  compose,
  IDENTITY,
  isScaling,
  rotation,
  sameMatrix,
  scaling,
  type Matrix,
} from "./geometry/matrix.ts";
import { turnedBounds } from "./geometry/tight-bounds.ts";

import { expectImage, expectImageLast, picture, type Image, type Picture } from "./image.ts";

/**
 * An image turned counterclockwise, in the tightest box around its shapes.
 *
 * @example
 * ```ts
 * const diamond = rotate(45, square(30, "solid", "crimson"));
 * checkExpect(imageWidth(diamond), 42);
 * ```
 */
export function rotate(degrees: number, image: Image): Image {
  expectImageLast("rotate", "a number", "the angle", degrees);
  expectNumber("rotate", "the angle", degrees);
  return turn("rotate", rotation(degrees), image);
}

/**
 * An image made `factor` times as wide and as high, pens included.
 *
 * @example
 * ```ts
 * const big = scale(2, star(15, "solid", "gold"));
 * checkExpect(imageWidth(big), 49);
 * ```
 */
export function scale(factor: number, image: Image): Image {
  expectFactor("scale", "the factor", factor);
  return stretch("scale", factor, factor, image);
}

/**
 * An image stretched by one factor across and another down.
 *
 * @example
 * ```ts
 * const squashed = scaleXY(2, 0.5, circle(20, "solid", "red"));
 * checkExpect(squashed, ellipse(80, 20, "solid", "red"));
 * ```
 */
export function scaleXY(xFactor: number, yFactor: number, image: Image): Image {
  expectFactor("scaleXY", "the x factor", xFactor);
  expectFactor("scaleXY", "the y factor", yFactor);
  return stretch("scaleXY", xFactor, yFactor, image);
}

/**
 * An image with its left and right swapped.
 *
 * @example
 * ```ts
 * const ramp = flipHorizontal(rightTriangle(60, 30, "solid", "slategray"));
 * checkExpect(imageWidth(ramp), 60);
 * ```
 */
export function flipHorizontal(image: Image): Image {
  return turn("flipHorizontal", scaling(-1, 1), image);
}

/**
 * An image with its top and bottom swapped.
 *
 * @example
 * ```ts
 * const icicle = flipVertical(triangle(40, "solid", "skyblue"));
 * checkExpect(imageWidth(icicle), 40);
 * ```
 */
export function flipVertical(image: Image): Image {
  return turn("flipVertical", scaling(1, -1), image);
}

function turn(caller: string, step: Matrix, image: Image): Picture {
  const whole = expectImage(caller, "the image", image);
  const before = lastTurnOf(whole);
  const { inner } = before;
  const matrix = compose(step, before.matrix);
  const { left, top, right, bottom } = turnedBounds(caller, inner, matrix);
  const [x, y] = [0 - left, 0 - top];
  // The edges have crossed where a crop has left nothing.
  const [width, height] = [Math.max(0, right - left), Math.max(0, bottom - top)];
  const { pinhole } = whole;
  const moved =
    pinhole && addPosn(apply(step, pinhole.x - before.x, pinhole.y - before.y), posn(x, y));
  return picture({ kind: "transform", inner, matrix, x, y }, width, height, height, moved);
}

/** A new turn replaces the last one, so an image that a world turns on every tick does not grow. */
function lastTurnOf(whole: Picture): Transform {
  const { content } = whole;
  if (content.kind === "transform" && !content.isPixelArt && isRigid(content.matrix))
    return content;
  return { kind: "transform", inner: whole, matrix: IDENTITY, x: 0, y: 0 };
}

function isRigid(matrix: Matrix): boolean {
  return !isScaling(matrix) || sameMatrix(matrix, IDENTITY);
}

function stretch(caller: string, across: number, down: number, image: Image): Picture {
  const inner = expectImage(caller, "the image", image);
  if (!Number.isFinite(across * inner.width + down * inner.height)) {
    throw new BigBangError(`${caller}: the image would be too large to measure`);
  }
  return picture(
    { kind: "transform", inner, matrix: scaling(across, down), x: 0, y: 0 },
    across * inner.width,
    down * inner.height,
    down * inner.baseline,
    inner.pinhole && posn(across * inner.pinhole.x, down * inner.pinhole.y),
  );
}

function expectFactor(caller: string, role: string, given: number): void {
  expectImageLast(caller, "a positive number", role, given);
  if (Number.isFinite(given) && given > 0) return;
  const advice = given < 0 ? ". To mirror an image, use flipHorizontal or flipVertical." : "";
  throw wrongArgument(caller, "a positive number", role, given, advice);
}
