// The canvas package's encoder holds every frame in full until the end: 2 GB for a minute of
// Breakout. So it is given one changed patch at a time, and its files are joined here.
import { GifEncoder } from "@napi-rs/canvas";
import type { Pixels } from "../../../render/paint/canvas/pixels.ts";
import { changedPatch, type Patch } from "./patch.ts";

export interface Gif {
  /** Puts a picture on screen at this time in milliseconds. All have the same size. */
  show(pixels: Pixels, time: number): void;
  finish(time: number): Uint8Array;
}

const [EXTENSION, GRAPHIC_CONTROL, IMAGE, TRAILER] = [0x21, 0xf9, 0x2c, 0x3b];
const HEADER_LENGTH = 13;
const CONTROL_LENGTH = 8;
const LOOP_FOR_EVER = Buffer.from("\x21\xff\x0bNETSCAPE2.0\x03\x01\0\0\0", "latin1");

/** The flags of a frame that stays under the next one, and of one with see-through pixels. */
const [KEEP, TRANSPARENT] = [0b100, 0b1];

/** Delays are in hundredths of a second, and have 16 bits. */
const LONGEST_DELAY = 0xffff;

export function createGif(): Gif {
  const frames: Buffer[] = [];
  let shown: Pixels | undefined;
  let shownAt = 0;

  function endFrame(time: number): void {
    const delay = Math.round(time / 10) - Math.round(shownAt / 10);
    frames.at(-1)?.writeUInt16LE(Math.min(delay, LONGEST_DELAY), 4);
    shownAt = time;
  }

  return {
    show(pixels, time) {
      const patch = changedPatch(pixels, shown);
      shown = pixels;
      if (patch === undefined) return;
      endFrame(time);
      frames.push(encodeFrame(patch));
    },
    finish(time) {
      endFrame(time);
      const header = Buffer.alloc(HEADER_LENGTH);
      header.write("GIF89a");
      header.writeUInt16LE(shown?.width ?? 1, 6);
      header.writeUInt16LE(shown?.height ?? 1, 8);
      return Buffer.concat([header, LOOP_FOR_EVER, ...frames, Buffer.of(TRAILER)]);
    },
  };
}

/** A control block, and then an image with its own colours, cut out of a GIF of one frame. */
function encodeFrame({ left, top, width, height, data }: Patch): Buffer {
  const encoder = new GifEncoder(width, height);
  encoder.addFrame(data, width, height);
  const file = encoder.finish();
  const flags = file.readUInt8(10);
  const control = Buffer.of(EXTENSION, GRAPHIC_CONTROL, 4, KEEP, 0, 0, 0, 0);
  let at = HEADER_LENGTH + (flags & 0x80 ? 3 * 2 ** ((flags & 7) + 1) : 0);
  while (file.readUInt8(at) !== IMAGE) {
    if (file.readUInt8(at + 1) === GRAPHIC_CONTROL) {
      control.writeUInt8(KEEP | (file.readUInt8(at + 3) & TRANSPARENT), 3);
      control.writeUInt8(file.readUInt8(at + 6), 6); // which colour is see-through
    }
    at += 2;
    while (file.readUInt8(at) > 0) at += 1 + file.readUInt8(at);
    at += 1;
  }
  const frame = Buffer.concat([control, file.subarray(at, -1)]);
  frame.writeUInt16LE(left, CONTROL_LENGTH + 1);
  frame.writeUInt16LE(top, CONTROL_LENGTH + 3);
  return frame;
}
