const BLOCK = 512;

/** Where each field of a header starts, in the POSIX format "ustar". */
const FIELD = {
  name: 0,
  mode: 100,
  size: 124,
  time: 136,
  sum: 148,
  type: 156,
  magic: 257,
  prefix: 345,
};

/** The date that npm gives every file, so that equal contents make equal tarballs. */
const NPM_TIME = Date.UTC(1985, 9, 26, 8, 15) / 1000;

/** A package's files as npm packs them, before gzip. It needs no Node, so a page can pack too. */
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
  const write = (offset: number, text: string): void =>
    header.set(new TextEncoder().encode(text), offset);
  const octal = (number: number, digits: number): string =>
    number.toString(8).padStart(digits, "0");
  const slash = path.lastIndexOf("/");
  write(FIELD.name, path.slice(slash + 1));
  write(FIELD.prefix, path.slice(0, slash));
  write(FIELD.mode, octal(0o644, 7)); // npm makes a command executable by itself
  write(FIELD.size, octal(size, 11));
  write(FIELD.time, octal(NPM_TIME, 11));
  write(FIELD.type, "0");
  write(FIELD.magic, "ustar\u000000");
  write(FIELD.sum, " ".repeat(8)); // the sum counts its own field as spaces
  const sum = header.reduce((total, byte) => total + byte, 0);
  write(FIELD.sum, `${octal(sum, 6)}\0`);
  return header;
}
