import * as E from "fp-ts/lib/Either.js";
import * as v from "valibot";
import {
  isCodeName,
  isSpriteName,
  LONGEST_NAME,
  MOST_FILES,
} from "../../src/tools/project/link.ts";

export { isCodeName, isSpriteName, LONGEST_NAME, MOST_FILES };
export { isJsonName, MOST_CHARACTERS, sizeFault } from "../../src/tools/project/link.ts";

/** A student's work: what is saved, shared and run. */
export interface Project {
  readonly name: string;
  /** The text of each file, by its name. There is always a `program.ts`. */
  readonly files: Readonly<Record<string, string>>;
  /** Each picture's or sound's bytes in base 64, by its name. */
  readonly sprites: Readonly<Record<string, string>>;
  /** The lesson whose text stands beside the code. */
  readonly lesson?: string;
  /** The rules of the recipe that the editor gives advice on. By default, all. */
  readonly rules?: readonly string[];
  /** The names of the lesson's exercises that are done. A share link leaves them out. */
  readonly done?: readonly string[];
}

/** A line of one of the project's files, counting from 1. */
export interface Place {
  readonly file: string;
  readonly line: number;
}

/** The file that Run starts. */
export const ENTRY = "program.ts";

export function isSoundName(name: string): boolean {
  return /\.wav$/i.test(name);
}

/** The editor counts a line's end as one character, and TypeScript's offsets have to agree. */
const CODE = v.pipe(
  v.string(),
  v.transform((text) => text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n")),
);

const PROJECT = v.object({
  name: v.pipe(v.string(), v.maxLength(2 * LONGEST_NAME, "the name is too long")),
  files: v.pipe(
    v.record(v.pipe(v.string(), v.check(isCodeName, "that is not a name for code")), CODE),
    v.check((files) => ENTRY in files, `there is no ${ENTRY}`),
    v.maxEntries(MOST_FILES, `there are more than ${MOST_FILES} files`),
  ),
  sprites: v.pipe(
    v.record(
      v.pipe(v.string(), v.check(isSpriteName, "that is not a name for a picture or a sound")),
      v.pipe(v.string(), v.regex(/^[A-Za-z\d+/]*={0,2}$/, "that is not base 64")),
    ),
    v.maxEntries(MOST_FILES, `there are more than ${MOST_FILES} sprites`),
  ),
  lesson: v.exactOptional(v.string()),
  rules: v.exactOptional(v.array(v.string())),
  done: v.exactOptional(v.array(v.string())),
});

/** The project that some outside data describes, or what is wrong with it. */
export function asProject(data: unknown): E.Either<string, Project> {
  const result = v.safeParse(PROJECT, data, { abortEarly: true });
  if (result.success) return E.right(result.output);
  const [issue] = result.issues;
  return E.left(`at ${v.getDotPath(issue) ?? "the top"}, ${issue.message}`.slice(0, 200));
}

/** `wanted`, or else the first of `numbered(2)`, `numbered(3)`, … that is free, whatever its case. */
export function freeName(
  wanted: string,
  taken: readonly string[],
  numbered: (count: number) => string,
): string {
  const used = new Set(taken.map((name) => name.toLowerCase()));
  let name = wanted;
  for (let count = 2; used.has(name.toLowerCase()); count += 1) name = numbered(count);
  return name;
}

/** These files or sprites, but for one. */
export function without(group: Project["files"], name: string): Project["files"] {
  return Object.fromEntries(Object.entries(group).filter(([other]) => other !== name));
}
