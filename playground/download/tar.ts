import { strToU8 } from "fflate";

const BLOCK = 512;

/** A package's files as npm packs them, before gzip: POSIX "ustar", in a folder called package. */
export function tarOf(files: Readonly<Record<string, Uint8Array>>): Uint8Array {
  const entries = Object.entries(files);
  const room = (bytes: Uint8Array): number => BLOCK * (1 + Math.ceil(bytes.length / BLOCK));
  const tar = new Uint8Array(entries.reduce((sum, [, bytes]) => sum + room(bytes), 2 * BLOCK));
  let offset = 0;
  for (const [path, bytes] of entries) {
    tar.set(headerOf(`package/${path}`, bytes.length), offset);
    tar.set(bytes, offset + BLOCK);
    offset += room(bytes);
  }
  return tar;
}

function headerOf(path: string, size: number): Uint8Array {
  const header = new Uint8Array(BLOCK);
  const write = (offset: number, text: string): void => header.set(strToU8(text), offset);
  const slash = path.lastIndexOf("/");
  write(0, path.slice(slash + 1));
  write(100, "0000644"); // the mode; npm makes a command executable by itself
  write(124, size.toString(8).padStart(11, "0"));
  write(136, "00000000000"); // the date
  write(148, "        0"); // the checksum counts as spaces, and "0" means a plain file
  write(257, "ustar\u000000");
  write(345, path.slice(0, slash));
  const checksum = header.reduce((sum, byte) => sum + byte, 0);
  write(148, `${checksum.toString(8).padStart(6, "0")}\0`);
  return header;
}
