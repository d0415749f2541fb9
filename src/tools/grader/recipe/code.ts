import { isTestFile } from "../../lint/rule-names.ts";
import { decodeText } from "../../project/text.ts";
import { gather, type SourceFiles } from "../modules/gather.ts";

/** A student's code. Drafts that program.ts does not import are no part of it. */
export interface Code {
  readonly sources: SourceFiles;
  readonly entry: string;
  /** The entry, and the scripts that it imports. */
  readonly programFiles: readonly string[];
  readonly testFiles: readonly string[];
  readonly textOf: (path: string) => string | undefined;
}

export const SCRIPT = /\.m?[jt]s$/i;

/** Throws a `Failure` unless the program compiles. */
export function codeOf(sources: SourceFiles, entry: string): Code {
  return {
    sources,
    entry,
    programFiles: gather(sources, entry)
      .map(({ name }) => name)
      .filter((path) => SCRIPT.test(path) && !isTestFile(path)),
    testFiles: [...sources.files.keys()]
      .filter((path) => SCRIPT.test(path) && isTestFile(path))
      .sort(),
    textOf(path) {
      const read = sources.files.get(path);
      return read && decodeText(read());
    },
  };
}
