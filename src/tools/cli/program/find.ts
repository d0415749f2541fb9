import { existsSync } from "node:fs";
import { basename, dirname } from "node:path";
import { BigBangError } from "../../../messages/errors.ts";
import { expectFile, realPath } from "../../node/files.ts";

/** The file that `big-bang new` makes. */
export const DEFAULT_PROGRAM = "program.ts";

/** A program's source file, which exists. */
export interface ProgramFile {
  /** As the user typed it, for messages. */
  readonly given: string;
  /** Absolute, with links followed, as a bundler names it. */
  readonly path: string;
  readonly folder: string;
  readonly name: string;
}

export function findProgram(given: string): ProgramFile {
  if (given === DEFAULT_PROGRAM && !existsSync(given)) {
    throw new BigBangError(
      `${given}: there is no such file. Go into your project's folder, or name the program's file.`,
    );
  }
  expectFile(given);
  if (!/\.m?[jt]s$/.test(given)) {
    throw new BigBangError(
      `${given}: a program is a TypeScript or JavaScript file, such as ${DEFAULT_PROGRAM}`,
    );
  }
  const path = realPath(given);
  return { given, path, folder: dirname(path), name: basename(path) };
}
