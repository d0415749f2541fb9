// Finds a student's program among whatever was handed in.
import { statSync } from "node:fs";
import { basename, posix } from "node:path";
import { unzipSync } from "fflate";
import { decodeText } from "../../project/text.ts";
import {
  filesIn,
  isClutter,
  readLimited,
  tooLarge,
  tooManyFiles,
  type Files,
} from "../modules/folder.ts";
import { Failure } from "../rubric/failure.ts";
import { LIMITS } from "../sandbox/limits.ts";

export const PROGRAM = "program.ts";
export const ZIP = /\.zip$/i;

/** A student's files, and the folder among them that holds program.ts ("." for the top). */
export interface Work {
  readonly files: Files;
  readonly home: string;
}

/** Reads a folder or a zip file. A folder that holds only a zip of the work will do too. */
export function readWork(path: string): Work {
  const isZip = statSync(path).isFile();
  const handedIn = isZip ? unzip(basename(path), readLimited(path, "The zip")) : filesIn(path);
  const [zip, ...otherZips] = [...handedIn].filter(([name]) => ZIP.test(name));
  const isPacked = programsIn(handedIn).length === 0 && zip !== undefined && otherZips.length === 0;
  const files = isPacked ? unzip(zip[0], zip[1]()) : handedIn;
  const [program, rival] = programsIn(files);
  if (files.size === 0) throw new Failure(`The submission is empty: it has no ${PROGRAM}.`);
  if (program === undefined) {
    const some = [...files.keys()].slice(0, 8).join(", ");
    throw new Failure(`The submission has no ${PROGRAM}. Its files include ${some}.`);
  }
  if (rival !== undefined && depthOf(rival) === depthOf(program)) {
    throw new Failure(`The submission has both ${program} and ${rival}. Hand in only one.`);
  }
  if (decodeText(files.get(program)?.() ?? new Uint8Array()).trim() === "") {
    throw new Failure(`${PROGRAM} is empty.`);
  }
  return { files, home: posix.dirname(program) };
}

function programsIn(files: Files): readonly string[] {
  return [...files.keys()]
    .filter((path) => posix.basename(path) === PROGRAM)
    .sort((a, b) => depthOf(a) - depthOf(b));
}

function depthOf(path: string): number {
  return path.split("/").length;
}

function unzip(zipName: string, bytes: Uint8Array): Files {
  let [count, size] = [0, 0];
  // ".." starts with a dot, so a path that climbs out of the zip is clutter too.
  const partsOf = (name: string): string[] => name.split(/[\\/]/).filter((p) => !/^\.?$/.test(p));
  try {
    const entries = unzipSync(bytes, {
      filter({ name, originalSize }) {
        if (/[\\/]$/.test(name) || partsOf(name).some(isClutter)) return false;
        [count, size] = [count + 1, size + originalSize];
        if (count > LIMITS.files) throw tooManyFiles();
        if (size > LIMITS.workBytes) throw tooLarge(`Unpacked, ${zipName}`);
        return true;
      },
    });
    return new Map(
      Object.entries(entries).map(([name, data]) => [partsOf(name).join("/"), () => data]),
    );
  } catch (thrown) {
    throw thrown instanceof Failure
      ? thrown
      : new Failure(`${zipName} is not a readable zip file.`);
  }
}
