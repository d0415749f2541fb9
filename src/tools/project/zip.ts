// Finds a student's program among whatever was handed in to the grader or opened in the playground.
import { unzipSync } from "fflate";
import { BigBangError } from "../../messages/errors.ts";
import { MEGABYTE, showSize } from "../../messages/sizes.ts";
import { candidatesIn, depthOf, PROGRAM, withProgram, type Files } from "./candidates.ts";
import { fileName, latestFirst, type Guess } from "./names.ts";

export { PROGRAM, type Files };

export const ZIP = /\.zip$/i;

/** For a zip, packed or unpacked. There is room for one that was made with its node_modules. */
export const MOST_WORK_BYTES = 200 * MEGABYTE;
const MOST_WORK_FILES = 10_000;

/** The letters from 0x80 on, in the code page in which Windows zips names in western Europe. */
const WINDOWS_LETTERS = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑ";

/** How many zips that lie side by side are opened in search of a program, and how many deep. */
const [MOST_ZIPS_TRIED, DEEPEST_ZIP] = [3, 2];

/** A student's files, and the folder among them that holds program.ts ("." for the top). */
export interface Work {
  readonly files: Files;
  readonly home: string;
  /** Which of the files that were given holds these, if they are from a zip. */
  readonly zip?: string | undefined;
  /** What had to be guessed to find the program. */
  readonly guesses: readonly Guess[];
}

/** Is this the name of something that a tool left behind, and not of somebody's work? */
export function isClutter(name: string): boolean {
  return name.startsWith(".") || name === "node_modules" || name === "__MACOSX";
}

export function expectFewFiles(count: number): void {
  if (count <= MOST_WORK_FILES) return;
  throw new BigBangError(
    `There are more than ${MOST_WORK_FILES} files. Keep only the program's own.`,
  );
}

/** Why `what` is refused, when it is over `MOST_WORK_BYTES`. */
export function tooLarge(what: string): string {
  return `${what} is larger than ${showSize(MOST_WORK_BYTES)}.`;
}

/** The files in a zip, without its clutter. None is unpacked once a limit is passed. */
export function unzip(
  zipName: string,
  zip: Uint8Array,
  isWanted: (path: string) => boolean = () => true,
): Files {
  let [count, bytes] = [0, 0];
  // ".." starts with a dot, so a path that climbs out of the zip is clutter too.
  const partsOf = (name: string): string[] => name.split(/[\\/]/).filter((p) => !/^\.?$/.test(p));
  try {
    const entries = unzipSync(zip, {
      filter({ name, size, originalSize }) {
        if (/[\\/]$/.test(name) || partsOf(name).some(isClutter)) return false;
        if (!isWanted(partsOf(spelt(name)).join("/"))) return false;
        [count, bytes] = [count + 1, bytes + Math.max(size, originalSize)];
        expectFewFiles(count);
        if (bytes > MOST_WORK_BYTES) throw new BigBangError(tooLarge(`Unpacked, ${zipName}`));
        return true;
      },
    });
    return new Map(
      Object.entries(entries).map(([name, data]) => [partsOf(spelt(name)).join("/"), () => data]),
    );
  } catch (cause) {
    if (cause instanceof BigBangError) throw cause;
    throw new BigBangError(`${zipName} is not a readable zip file.`, { cause });
  }
}

/** A Mac or Windows leaves a name's encoding unsaid, and each of its bytes is then read as a letter. */
function spelt(name: string): string {
  try {
    return decodeURIComponent(name.replace(/[%\x80-\xFF]/g, percentEncoded)).normalize();
  } catch {
    return name.replace(/[\x80-\xA5]/g, (byte) =>
      WINDOWS_LETTERS.charAt(byte.charCodeAt(0) - 0x80),
    );
  }
}

function percentEncoded(byte: string): string {
  return `%${byte.charCodeAt(0).toString(16)}`;
}

/**
 * The work around the likeliest program, here or in a zip among these files, which errors call `what`.
 * Where its owner is at hand to say which is meant, two programs that are as likely are refused.
 */
export function findWork(what: string, given: Files, ifTied?: "refuse"): Work {
  const { files, candidates, opened, unopened } = searched(given, DEEPEST_ZIP);
  const [program, ...rivals] = candidates;
  if (files.size === 0) throw new BigBangError(`${what} is empty: it has no ${PROGRAM}.`);
  if (program === undefined) {
    throw new BigBangError(
      `${what} has no ${PROGRAM}. Its files include ${some([...files.keys()])}.`,
    );
  }
  const name = fileName(program);
  const twin = rivals.find((it) => fileName(it) === name && depthOf(it) === depthOf(program));
  if (twin !== undefined && ifTied === "refuse") {
    throw new BigBangError(
      `${what} has both ${[program, twin].sort().join(" and ")}. Keep only one.`,
    );
  }
  const chosen = [program, ...opened].join(" in ");
  const others = [...rivals, ...unopened];
  const guesses: Guess[] = [];
  if (name !== PROGRAM)
    guesses.push({ text: `${chosen} is taken for ${PROGRAM}.`, needsLook: false });
  if (others.length > 0) {
    const text = `The program could be in more than one place. ${chosen} is used, and not ${some(others)}.`;
    guesses.push({ text, needsLook: true });
  }
  const home = program.split("/").slice(0, -1).join("/") || ".";
  const zip = opened.at(-1);
  return { files: name === PROGRAM ? files : withProgram(files, program), home, zip, guesses };
}

interface Search {
  readonly files: Files;
  readonly candidates: readonly string[];
  /** The zips around these files, the innermost first, and the others that were seen. */
  readonly opened: readonly string[];
  readonly unopened: readonly string[];
}

/** A program.ts counts before a zip, and a program in a zip before other code that lies beside it. */
function searched(given: Files, depth: number): Search {
  const zips = [...given.keys()].filter((name) => ZIP.test(name)).sort(latestFirst);
  const loose = { files: given, candidates: candidatesIn(given), opened: [], unopened: zips };
  if (depth === 0 || loose.candidates.some((path) => fileName(path) === PROGRAM)) return loose;
  const isAlone = zips.length === 1 && loose.candidates.length === 0;
  for (const zip of zips.slice(0, MOST_ZIPS_TRIED)) {
    try {
      const inner = searched(unzip(zip, (given.get(zip) as () => Uint8Array)()), depth - 1);
      if (inner.candidates.length === 0 && !isAlone) continue;
      const unopened = [...inner.unopened, ...zips.filter((other) => other !== zip)];
      return { ...inner, opened: [...inner.opened, zip], unopened };
    } catch (thrown) {
      if (isAlone) throw thrown;
    }
  }
  return loose;
}

function some(names: readonly string[]): string {
  return names.slice(0, 8).join(", ");
}
