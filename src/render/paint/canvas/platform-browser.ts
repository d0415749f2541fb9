// Nothing here touches the document, so all but `decodeSvg` also works in a worker.
import { fetchBytes } from "./fetch-bytes.ts";
import type { Context, Decoded } from "./platform.ts";

/** It is kept off the graphics card, where it would be slow to read and could be lost. */
export function createContext(width: number, height: number): Context {
  const settings = { willReadFrequently: true };
  return new OffscreenCanvas(width, height).getContext("2d", settings) as Context;
}

export function createPath(): Path2D {
  return new Path2D();
}

export function decode(file: Uint8Array<ArrayBuffer>): Promise<Decoded> {
  return createImageBitmap(new Blob([file]));
}

export function decodeSvg(text: string): Promise<Decoded> {
  if (typeof Image === "undefined") throw new Error("a worker cannot draw an SVG, so use a PNG");
  const image = Object.assign(new Image(), {
    src: `data:image/svg+xml,${encodeURIComponent(text)}`,
  });
  return image.decode().then(() => image);
}

export function read(address: string): Promise<Uint8Array<ArrayBuffer>> {
  return fetchBytes(address);
}
