import { BigBangError } from "../messages/errors.ts";

/** Sharing can describe more shapes in a moment than any machine could draw. */
export const MOST_PARTS = 2_000_000;

/** 4096 × 4096, which is also the most that a canvas may hold on a phone. */
export const MOST_PIXELS = 16_777_216;
/** 8192 × 8192, which is room for a photograph of 50 megapixels. */
export const MOST_BITMAP_PIXELS = 67_108_864;
export const LONGEST_SIDE = 16_384;

/** Refuses to go through more parts of an image than the limit. */
export function expectFewParts(caller: string, parts: number): void {
  if (parts <= MOST_PARTS) return;
  throw new BigBangError(
    `${caller}: the image has too many shapes; the limit is ${MOST_PARTS}, counting each label, crop and transform as one`,
  );
}

/** Refuses to hold more pixels than the limit. */
export function expectFewPixels(
  caller: string,
  width: number,
  height: number,
  most = MOST_PIXELS,
): void {
  if (width * height <= most && Math.max(width, height) <= LONGEST_SIDE) return;
  throw new BigBangError(
    `${caller}: ${width} × ${height} is too many pixels; the limit is ${most} in all and ${LONGEST_SIDE} on a side`,
  );
}
