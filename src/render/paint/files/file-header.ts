/** The size that a picture file claims. Reading it first spares decoding one that is far too large. */
export function claimedSize(file: Uint8Array): readonly [width: number, height: number] {
  const bytes = new DataView(file.buffer, file.byteOffset, file.length);
  const start = String.fromCharCode(...file.subarray(0, 4));
  try {
    if (start === "\x89PNG") return [bytes.getUint32(16), bytes.getUint32(20)];
    if (start === "GIF8") return [bytes.getUint16(6, true), bytes.getUint16(8, true)];
    if (start.startsWith("\xff\xd8")) return jpegSize(bytes);
  } catch (cause) {
    throw new Error("the file is damaged or cut short", { cause });
  }
  throw new Error("it is not a PNG, JPEG or GIF file");
}

/** Among the markers from C0 to CF, these three do not start a frame. */
const NOT_FRAMES = [0xc4, 0xc8, 0xcc];

/** A JPEG is a chain of segments, each 0xFF, a marker and a length. Its frame holds the size. */
function jpegSize(bytes: DataView): readonly [number, number] {
  for (let at = 2; ;) {
    const marker = bytes.getUint8(at + 1);
    if (bytes.getUint8(at) !== 0xff || marker === 0xff) at += 1;
    else if (marker >> 4 !== 0xc || NOT_FRAMES.includes(marker)) at += 2 + bytes.getUint16(at + 2);
    else return [bytes.getUint16(at + 7), bytes.getUint16(at + 5)];
  }
}
