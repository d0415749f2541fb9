// Written here, and not by the canvas, so that `toSvg` can embed a bitmap where there is no canvas.
import { zlibSync } from "fflate";
import { wrongArgument } from "../../../messages/arguments.ts";
import { BYTES_PER_PIXEL, type Pixels } from "../../bitmap.ts";
import type { Image } from "../../image.ts";
import { pixelsOf } from "../canvas/pixels.ts";

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
/** Eight bits a channel, with alpha; the standard compression and filters; not interlaced. */
const FORMAT = [8, 6, 0, 0, 0];
const CRC_POLYNOMIAL = 0xedb88320;

/**
 * The bytes of a PNG file that shows an image on a transparent ground.
 *
 * @example
 * ```ts
 * const ball = circle(20, "solid", "red");
 * const file = await toPng(ball);
 * checkExpect(String.fromCharCode(...file.slice(1, 4)), "PNG");
 * ```
 */
export async function toPng(image: Image): Promise<Uint8Array<ArrayBuffer>> {
  const pixels = pixelsOf(image, "toPng");
  if (pixels.data.length === 0) {
    throw wrongArgument("toPng", "at least one pixel", "the size of a PNG", image);
  }
  return Promise.resolve(encodePng(pixels));
}

/** The PNG file of these pixels. */
export function encodePng({ width, height, data }: Pixels): Uint8Array<ArrayBuffer> {
  const rowLength = BYTES_PER_PIXEL * width;
  const rows = new Uint8Array((1 + rowLength) * height); // each starts with 0, for "no filter"
  for (let row = 0; row < height; row += 1) {
    rows.set(data.subarray(row * rowLength, (row + 1) * rowLength), row * (1 + rowLength) + 1);
  }
  return concatenate([
    SIGNATURE,
    chunk("IHDR", [...bigEndian(width), ...bigEndian(height), ...FORMAT]),
    chunk("IDAT", zlibSync(rows)),
    chunk("IEND", []),
  ]);
}

function chunk(name: string, content: ArrayLike<number>): Uint8Array {
  const named = concatenate([new TextEncoder().encode(name), content]);
  return concatenate([bigEndian(content.length), named, bigEndian(checksum(named))]);
}

function checksum(bytes: Uint8Array): number {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit += 1) crc = (crc >>> 1) ^ (-(crc & 1) & CRC_POLYNOMIAL);
  }
  return ~crc;
}

function bigEndian(word: number): readonly number[] {
  return [24, 16, 8, 0].map((shift) => (word >>> shift) & 0xff);
}

function concatenate(parts: readonly ArrayLike<number>[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}
