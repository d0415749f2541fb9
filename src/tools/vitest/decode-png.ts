// A matcher has to answer at once, and the canvas decodes only asynchronously.
import { inflateSync } from "node:zlib";
import { BigBangError } from "../../messages/errors.ts";
import { BYTES_PER_PIXEL, type Pixels } from "../../render/bitmap.ts";
import { OPAQUE } from "../../render/color.ts";
import { expectFewPixels } from "../../render/limits.ts";

const SIGNATURE = Buffer.from("89504e470d0a1a0a", "hex");
const HEADER_LENGTH = 13;
/** A chunk's content lies between its length and name, and its checksum. */
const [CHUNK_HEAD, CHUNK_TAIL] = [8, 4];
/** The bytes in a pixel, for the two kinds of PNG that a snapshot may be saved as. */
const CHANNELS: Readonly<Record<number, number>> = { 2: 3, 6: 4 };

/** The pixels of a PNG file in full colour, with or without alpha. */
export function decodePng(file: Buffer): Pixels {
  const chunks = chunksOf(file);
  const header = chunks.get("IHDR")?.[0];
  if (header?.length !== HEADER_LENGTH) throw new BigBangError("it is not a PNG file");
  const [width, height] = [header.readUInt32BE(0), header.readUInt32BE(4)];
  const [depth, kind = 0, , , interlacing] = header.subarray(8);
  const channels = CHANNELS[kind];
  if (depth !== 8 || channels === undefined || interlacing !== 0 || chunks.has("tRNS")) {
    throw new BigBangError("it is not in 8-bit RGB or RGBA without interlacing");
  }
  expectFewPixels("its size", width, height);
  const stride = 1 + channels * width;
  const rows = inflateSync(Buffer.concat(chunks.get("IDAT") ?? []), {
    maxOutputLength: stride * height,
  });
  if (rows.length !== stride * height) throw new BigBangError("it is cut short");

  const data = new Uint8ClampedArray(BYTES_PER_PIXEL * width * height).fill(OPAQUE);
  const byteAt = (x: number, y: number, channel: number): number =>
    x < 0 || y < 0 ? 0 : (data[BYTES_PER_PIXEL * (y * width + x) + channel] ?? 0);
  for (let y = 0; y < height; y++) {
    const filter = rows[y * stride] ?? 0;
    for (let index = 0; index < stride - 1; index++) {
      const [x, channel] = [Math.floor(index / channels), index % channels];
      const guess = predict(
        filter,
        byteAt(x - 1, y, channel),
        byteAt(x, y - 1, channel),
        byteAt(x - 1, y - 1, channel),
      );
      data[BYTES_PER_PIXEL * (y * width + x) + channel] =
        (guess + (rows[y * stride + 1 + index] ?? 0)) & 0xff;
    }
  }
  return { width, height, data };
}

function chunksOf(file: Buffer): ReadonlyMap<string, readonly Buffer[]> {
  const chunks = new Map<string, Buffer[]>();
  if (!file.subarray(0, SIGNATURE.length).equals(SIGNATURE)) return chunks;
  for (let at = SIGNATURE.length; at + CHUNK_HEAD <= file.length;) {
    const name = file.toString("latin1", at + 4, at + CHUNK_HEAD);
    const end = at + CHUNK_HEAD + file.readUInt32BE(at);
    const content = file.subarray(at + CHUNK_HEAD, end);
    if (chunks.get(name)?.push(content) === undefined) chunks.set(name, [content]);
    at = end + CHUNK_TAIL;
  }
  return chunks;
}

/** A row stores how far each byte is from a guess, which its filter makes from the neighbours. */
function predict(filter: number, left: number, above: number, corner: number): number {
  switch (filter) {
    case 0:
      return 0;
    case 1:
      return left;
    case 2:
      return above;
    case 3:
      return (left + above) >> 1;
    case 4: {
      const error = (byte: number): number => Math.abs(left + above - corner - byte);
      return [above, corner].reduce(
        (best, byte) => (error(byte) < error(best) ? byte : best),
        left,
      );
    }
    default:
      throw new BigBangError("it is damaged");
  }
}
