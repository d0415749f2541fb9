// A WAV file is a list of chunks, each a name of four letters, a size and that many bytes.
import { clamp } from "../../math/range.ts";

/** Before the first chunk: "RIFF", a size and "WAVE". */
const OPENING = 12;
const HEADING = 8;

export interface Chunk {
  readonly claimedSize: number;
  /** From the chunk's first byte to the end of the file. */
  readonly onwards: Uint8Array;
}

export function isWav(file: Uint8Array): boolean {
  return nameAt(file, 0) === "RIFF" && nameAt(file, 8) === "WAVE";
}

/** The first chunk of this name. */
export function findChunk(file: Uint8Array, name: string): Chunk | undefined {
  const view = viewOf(file);
  for (let at = OPENING; at + HEADING <= file.length;) {
    const claimedSize = view.getUint32(at + 4, true);
    if (nameAt(file, at) === name) return { claimedSize, onwards: file.subarray(at + HEADING) };
    if (file[at] === 0) break; // no name starts so, and a file of zeros has millions of empty chunks
    at += HEADING + claimedSize;
    // A chunk of an odd size is followed by a zero, which some programs forget to write.
    if (claimedSize % 2 === 1 && file[at] === 0) at += 1;
  }
  return undefined;
}

/** A file of just the two chunks that matter. */
export function wavFile(format: Uint8Array, data: Uint8Array): Uint8Array<ArrayBuffer> {
  const dataAt = OPENING + HEADING + format.length;
  const file = new Uint8Array(dataAt + HEADING + data.length);
  const write = (at: number, name: string, size: number, bytes: Uint8Array): void => {
    file.set(new TextEncoder().encode(name), at);
    viewOf(file).setUint32(at + 4, size, true);
    file.set(bytes, at + HEADING);
  };
  write(0, "RIFF", file.length - HEADING, new TextEncoder().encode("WAVE"));
  write(OPENING, "fmt ", format.length, format);
  write(dataAt, "data", data.length, data);
  return file;
}

/** Samples from −1 to 1 as pairs of bytes, the low one first. */
export function sixteenBits(samples: Float32Array): Uint8Array {
  const view = new DataView(new ArrayBuffer(2 * samples.length));
  samples.forEach((sample, at) => {
    view.setInt16(2 * at, clamp(Math.round((sample || 0) * 0x8000), -0x8000, 0x7fff), true);
  });
  return new Uint8Array(view.buffer);
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

function nameAt(file: Uint8Array, at: number): string {
  return String.fromCharCode(...file.subarray(at, at + 4));
}
