import { imageMeta } from "image-meta";
import { asCharacters } from "../../bitmap.ts";

/** How each type of file starts. An SVG may have a declaration, comments and a document type first. */
const SIGNATURES = {
  png: /^\x89PNG/,
  jpeg: /^\xff\xd8/,
  gif: /^GIF8/,
  webp: /^RIFF....WEBP/s,
  bmp: /^BM.{13}\0\0\0/s,
  svg: /^(?!\W*(!doctype )?html)(\xef\xbb\xbf)?\s*(?=<).*?<svg[\s>]/is,
};

export type PictureType = keyof typeof SIGNATURES;

/** Far enough to get past the licence at the top of an SVG. */
const BYTES_TO_SNIFF = 8192;

/** Why a file that starts as a picture does cannot be shown. */
export const DAMAGED = "the file is damaged or cut short";

/** What type of picture a file is, whatever its name. */
export function typeOf(file: Uint8Array): PictureType {
  const start = asCharacters(file.subarray(0, BYTES_TO_SNIFF));
  const type = (Object.keys(SIGNATURES) as PictureType[]).find((it) => SIGNATURES[it].test(start));
  if (type === undefined) throw new Error("it is not a PNG, JPEG, GIF, WebP, BMP or SVG file");
  return type;
}

/** The size that a picture file claims. Reading it first spares decoding one that is far too large. */
export function claimedSize(file: Uint8Array): readonly [width: number, height: number] {
  const type = typeOf(file);
  try {
    const { width, height } = imageMeta(file);
    return [width, height];
  } catch (cause) {
    const reason = type === "svg" ? "its <svg> has no width and height, and no viewBox" : DAMAGED;
    throw new Error(reason, { cause });
  }
}
