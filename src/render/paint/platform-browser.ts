// Nothing here touches the document, so it also works in a worker.
import { download } from "./download.ts";
import type { Context, Decoded, Use } from "./platform.ts";

export function createContext(width: number, height: number, use: Use): Context {
  const settings = { willReadFrequently: use === "read" };
  return new OffscreenCanvas(width, height).getContext("2d", settings) as Context;
}

export function decode(file: Uint8Array<ArrayBuffer>): Promise<Decoded> {
  return createImageBitmap(new Blob([file]));
}

export function read(address: string): Promise<Uint8Array<ArrayBuffer>> {
  return download(address);
}
