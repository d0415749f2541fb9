// A matcher has to answer at once, and the canvas decodes only asynchronously.
import { decode, hasPngSignature, type DecodedPng } from "fast-png";
import { BigBangError } from "../../messages/errors.ts";
import { BYTES_PER_PIXEL, type Pixels } from "../../render/bitmap.ts";
import { OPAQUE } from "../../render/color.ts";
import { expectFewPixels } from "../../render/limits.ts";
import { claimedSize } from "../../render/paint/files/file-header.ts";

/** Where a PNG's header says how many bits a sample has, and whether the rows are interlaced. */
const [DEPTH_AT, INTERLACING_AT] = [24, 28];

/** The pixels of a PNG file: in colour, in grey or from a palette, with or without alpha. */
export function decodePng(file: Buffer): Pixels {
  if (!hasPngSignature(file)) throw new BigBangError("it is not a PNG file");
  expectFewPixels("its size", ...claimedSize(file));
  if (file[INTERLACING_AT] === 1 && file.readUInt8(DEPTH_AT) < 8) {
    // fast-png would take each byte for one pixel.
    throw new BigBangError("it is interlaced, with under 8 bits a pixel. Save it uninterlaced");
  }
  const png = decodeChecked(file);
  const { width, height } = png;
  const data = new Uint8ClampedArray(BYTES_PER_PIXEL * width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) data.set(colorAt(png, x, y), BYTES_PER_PIXEL * (y * width + x));
  }
  return { width, height, data };
}

function decodeChecked(file: Buffer): DecodedPng {
  try {
    return decode(file, { checkCrc: true });
  } catch (cause) {
    throw new BigBangError("it is damaged or cut short", { cause });
  }
}

/** A pixel's red, green, blue and alpha, each from 0 to 255. */
function colorAt(png: DecodedPng, x: number, y: number): readonly number[] {
  const { channels, depth, palette, transparency } = png;
  const samples: number[] = [];
  for (let at = 0; at < channels; at++) samples.push(sampleAt(png, x * channels + at, y));
  if (channels === 1 && palette) return [...(palette[samples[0] ?? 0] ?? []), OPAQUE].slice(0, 4);
  const unsaid = transparency?.every((sample, at) => sample === samples[at]) ? 0 : OPAQUE;
  const [first = 0, ...rest] = samples.map((sample) => (sample * OPAQUE) / (2 ** depth - 1));
  return (channels < 3 ? [first, first, first, ...rest, unsaid] : [first, ...rest, unsaid]).slice(
    0,
    4,
  );
}

/** Samples of under 8 bits share a byte, and each row starts a new one. */
function sampleAt({ data, width, channels, depth }: DecodedPng, index: number, y: number): number {
  if (depth >= 8) return data[y * width * channels + index] ?? 0;
  const bit = index * depth;
  const byte = data[y * Math.ceil((width * depth) / 8) + (bit >> 3)] ?? 0;
  return (byte >> (8 - depth - (bit % 8))) & (2 ** depth - 1);
}
