import { imageMeta } from "image-meta";

/** How a PNG, a GIF and a JPEG start. */
const SIGNATURE = /^(\x89PNG|GIF8|\xff\xd8)/;

/** Why a file that starts as a picture does cannot be shown. */
export const DAMAGED = "the file is damaged or cut short";

/** The size that a picture file claims. Reading it first spares decoding one that is far too large. */
export function claimedSize(file: Uint8Array): readonly [width: number, height: number] {
  if (!SIGNATURE.test(String.fromCharCode(...file.subarray(0, 4)))) {
    throw new Error("it is not a PNG, JPEG or GIF file");
  }
  try {
    const { width, height } = imageMeta(file);
    return [width, height];
  } catch (cause) {
    throw new Error(DAMAGED, { cause });
  }
}
