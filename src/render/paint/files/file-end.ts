// Some decoders make what they can of a file that stops early, and say nothing. So we look for its end.
import { DAMAGED, type PictureType } from "./file-header.ts";

/** Where the picture in each type of file ends. Reading past the end of the file throws. */
const ENDS: Readonly<Record<PictureType, (file: DataView) => number>> = {
  png: endOfPng,
  jpeg: endOfJpeg,
  gif: endOfGif,
  webp: (file) => 8 + file.getUint32(4, true),
  bmp: endOfBmp,
  svg: () => 0, // no parser takes half of one
};

/** Refuses a file that stops before its picture does. What comes after the picture is no matter. */
export function expectWholeFile(file: Uint8Array, type: PictureType): void {
  try {
    if (ENDS[type](new DataView(file.buffer, file.byteOffset, file.length)) <= file.length) return;
  } catch (cause) {
    throw new Error(DAMAGED, { cause });
  }
  throw new Error(DAMAGED);
}

/** After the signature, each chunk is a length, a name, its data and a checksum. The last is IEND. */
function endOfPng(file: DataView): number {
  const IEND = 0x49454e44;
  let at = 8;
  while (file.getUint32(at + 4) !== IEND) at += 12 + file.getUint32(at);
  return at + 8;
}

/** Segments are skipped by their lengths, since a thumbnail inside one has an end marker of its own. */
function endOfJpeg(file: DataView): number {
  const [END, FIRST_WITH_LENGTH, FIRST_RESTART, PADDING] = [0xffd9, 0xffc0, 0xffd0, 0xffff];
  let at = 2;
  for (let marker = file.getUint16(at); marker !== END; marker = file.getUint16(at)) {
    const isBare = marker === PADDING || (marker >= FIRST_RESTART && marker < END);
    at += marker < FIRST_WITH_LENGTH || isBare ? 1 : 2 + file.getUint16(at + 2);
  }
  return at + 2;
}

/** The end of the first frame. Extensions and frames both end in a chain of counted blocks. */
function endOfGif(file: DataView): number {
  const FRAME = 0x2c;
  const paletteAt = (flags: number): number =>
    file.getUint8(flags) & 0x80 ? 6 << (file.getUint8(flags) & 7) : 0;
  let at = 13 + paletteAt(10);
  for (let isFrame = false; !isFrame; at += 1) {
    isFrame = file.getUint8(at) === FRAME;
    at += isFrame ? 11 + paletteAt(at + 9) : 2;
    while (file.getUint8(at) > 0) at += 1 + file.getUint8(at);
  }
  return at;
}

/** Some programs write no length, or a wrong one, so plain rows are counted. Each fills whole words. */
function endOfBmp(file: DataView): number {
  const [OLDEST_HEADER, RUN_LENGTH_METHODS] = [12, [1, 2]];
  const start = file.getUint32(10, true);
  if (file.getUint32(14, true) === OLDEST_HEADER) return file.getUint32(2, true);
  if (RUN_LENGTH_METHODS.includes(file.getUint32(30, true)))
    return start + file.getUint32(34, true);
  const words = Math.ceil((file.getInt32(18, true) * file.getUint16(28, true)) / 32);
  return start + 4 * words * Math.abs(file.getInt32(22, true));
}
