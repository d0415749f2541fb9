import { folded } from "../../project/names.ts";

const FORBIDDEN = /[<>:"/\\|?*\p{Cc}\p{Cs}]/gu;
const DEVICE = /^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³])(?= *(\.|$))/i;

/** A name may take 255 bytes, and a count may have to follow it. */
const MOST_BYTES = 240;

/** For each name, a folder's that every system can hold, apart from the others and from `taken`. */
export function folderNames(names: readonly string[], taken: readonly string[]): readonly string[] {
  const used = new Set(taken.map(folded));
  return names.map(safeName).map((name) => {
    let folder = name;
    for (let count = 2; used.has(folded(folder)); count += 1) folder = `${name} (${count})`;
    used.add(folded(folder));
    return folder;
  });
}

function safeName(name: string): string {
  const { read } = new TextEncoder().encodeInto(name, new Uint8Array(MOST_BYTES));
  const plain = name.slice(0, read).replace(FORBIDDEN, "_");
  return plain.replace(/[. ]+$/, "").replace(DEVICE, "$1_") || "_";
}
