import { readFile, stat } from "node:fs/promises";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { BigBangError } from "../../../messages/errors.ts";
import { fetchBytes, expectSmallFile } from "./fetch-bytes.ts";
import { whyMissing } from "./missing-file.ts";
import type { Context, Decoded } from "./platform.ts";

/** The part of @napi-rs/canvas that we use. Its contexts follow the browser's. */
interface Rasteriser {
  createCanvas(width: number, height: number): { getContext(kind: "2d"): Context };
  readonly Path2D: new () => Path2D;
  loadImage(file: Uint8Array): Promise<Decoded>;
}

let loaded: Rasteriser | undefined;

export function createContext(width: number, height: number): Context {
  return rasteriser().createCanvas(width, height).getContext("2d");
}

export function createPath(): Path2D {
  return new (rasteriser().Path2D)();
}

export function decode(file: Uint8Array<ArrayBuffer>): Promise<Decoded> {
  return rasteriser().loadImage(Buffer.from(file));
}

export function decodeSvg(text: string): Promise<Decoded> {
  return rasteriser().loadImage(Buffer.from(text));
}

export async function read(address: string): Promise<Uint8Array<ArrayBuffer>> {
  if (/^(https?|data|blob):/i.test(address)) return fetchBytes(address);
  const path = /^file:/i.test(address) ? fileURLToPath(address) : address;
  const entry = await stat(path).catch(async (cause: unknown) => {
    const isMissing = (cause as NodeJS.ErrnoException).code === "ENOENT";
    throw isMissing ? new Error(await whyMissing(path), { cause }) : cause;
  });
  if (!entry.isFile()) throw new Error("it is not a file");
  expectSmallFile(entry.size);
  return readFile(path);
}

/** It is 35 MB of native code, so it is loaded only when pixels are first asked for. */
function rasteriser(): Rasteriser {
  try {
    return (loaded ??= createRequire(import.meta.url)("@napi-rs/canvas") as Rasteriser);
  } catch (cause) {
    throw new BigBangError(
      "In Node, an image's pixels need the package @napi-rs/canvas. Install it with: npm install --save-dev @napi-rs/canvas",
      { cause },
    );
  }
}
