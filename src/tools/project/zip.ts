// Finds a student's program among whatever was handed in to the grader or opened in the playground.
import { unzipSync } from "fflate";
import { BigBangError } from "../../messages/errors.ts";
import { MEGABYTE, showSize } from "../../messages/sizes.ts";

export const PROGRAM = "program.ts";
export const ZIP = /\.zip$/i;

/** For a zip, packed or unpacked. There is room for one that was made with its node_modules. */
export const MOST_WORK_BYTES = 200 * MEGABYTE;
const MOST_WORK_FILES = 10_000;

/** Files by their relative paths, with forward slashes, each read when it is asked for. */
export type Files = Map<string, () => Uint8Array>;

/** A student's files, and the folder among them that holds program.ts ("." for the top). */
export interface Work {
  readonly files: Files;
  readonly home: string;
  /** In sentences, what had to be guessed to find the program. */
  readonly guesses: readonly string[];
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
        if (!isWanted(partsOf(name).join("/"))) return false;
        [count, bytes] = [count + 1, bytes + Math.max(size, originalSize)];
        expectFewFiles(count);
        if (bytes > MOST_WORK_BYTES) throw new BigBangError(tooLarge(`Unpacked, ${zipName}`));
        return true;
      },
    });
    return new Map(
      Object.entries(entries).map(([name, data]) => [partsOf(name).join("/"), () => data]),
    );
  } catch (cause) {
    if (cause instanceof BigBangError) throw cause;
    throw new BigBangError(`${zipName} is not a readable zip file.`, { cause });
  }
}

/** The work around the shallowest program.ts, here or in a lone zip. Errors call these files `what`. */
export function findWork(what: string, given: Files): Work {
  const [zip, ...otherZips] = [...given].filter(([name]) => ZIP.test(name));
  const isPacked = programsIn(given).length === 0 && zip !== undefined && otherZips.length === 0;
  const files = isPacked ? unzip(zip[0], zip[1]()) : given;
  const [program, rival] = programsIn(files);
  if (files.size === 0) throw new BigBangError(`${what} is empty: it has no ${PROGRAM}.`);
  if (program === undefined) {
    const some = [...files.keys()].slice(0, 8).join(", ");
    throw new BigBangError(`${what} has no ${PROGRAM}. Its files include ${some}.`);
  }
  if (rival?.length === program.length) {
    const both = `${program.join("/")} and ${rival.join("/")}`;
    throw new BigBangError(`${what} has both ${both}. Keep only one.`);
  }
  const both = `${program.join("/")} and ${rival?.join("/") ?? ""}`;
  const guesses = rival === undefined ? [] : [`${what} has both ${both}. The first is used.`];
  return { files, home: program.slice(0, -1).join("/") || ".", guesses };
}

/** The parts of the path of each program.ts, the shallowest first. */
function programsIn(files: Files): readonly (readonly string[])[] {
  return [...files.keys()]
    .map((path) => path.split("/"))
    .filter((parts) => parts.at(-1) === PROGRAM)
    .sort((a, b) => a.length - b.length);
}
