// Canvas keeps all of a student's uploads in one folder, so a second program.ts is program-1.ts.
import { decodeText } from "../../project/text.ts";

/** Before the last ending or before them all: a count, or a UUID once the count reaches 8. */
const REPEAT = /-(?:[1-9]\d?|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})(?=(?:\.[a-z\d]+)+$)/i;
const SOURCE = /\.ts$/i;

/** Two copies of one of these would be two candidates for the program. */
const SOURCE_OR_ZIP = /\.(ts|zip)$/i;

export type Upload = readonly [name: string, bytes: Uint8Array];

export interface Restored {
  readonly files: Map<string, Uint8Array>;
  readonly guesses: readonly string[];
}

/** A student's uploads, given earliest first, under the names that the student gave them. */
export function restoreNames(uploads: readonly Upload[]): Restored {
  const sources = uploads.filter(([name]) => SOURCE.test(name));
  const code = sources.map(([, bytes]) => decodeText(bytes)).join("\n");
  const paths = new Set(code.match(/(?<=\/)[^/"'`\n]+(?=["'`])/g)?.map(withoutEnding));
  const names = new Set(uploads.map(([name]) => name));
  const files = new Map<string, Uint8Array>();
  const taken = new Set<string>();
  const guesses: string[] = [];
  for (const [name, bytes] of uploads) {
    const own = paths.has(withoutEnding(name)) ? name : name.replace(REPEAT, "");
    // Code may work out "frame-1.png" as it runs, so a picture answers to both names.
    const kept = SOURCE_OR_ZIP.test(name) ? own : name;
    if (taken.has(kept)) guesses.push(`${kept} was uploaded again, and the later is marked.`);
    taken.add(kept);
    files.set(kept, bytes);
    if (!names.has(own)) files.set(own, bytes);
  }
  return { files, guesses };
}

/** An import may write "./level-1" or "./level-1.js" for level-1.ts. */
function withoutEnding(name: string): string {
  return name.replace(/\.[jt]s$/i, "");
}
