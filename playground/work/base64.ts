import { strFromU8, strToU8 } from "fflate";

export function toBase64(bytes: Uint8Array): string {
  return btoa(strFromU8(bytes, true));
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  return strToU8(atob(text), true);
}

/** Unpacks gzipped text, checksum and all. Gives up as soon as it has more than `mostBytes`. */
export async function gunzip(base64: string, mostBytes = Infinity): Promise<Blob | undefined> {
  const packed = new Blob([fromBase64(base64)]).stream();
  const reader = packed.pipeThrough(new DecompressionStream("gzip")).getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > mostBytes) return reader.cancel().then(() => undefined);
    chunks.push(next.value);
  }
  return new Blob(chunks);
}
