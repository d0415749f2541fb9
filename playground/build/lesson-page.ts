// Finds the pages of a folder of lessons, and says where in one a mistake is.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { BigBangError } from "../../src/messages/errors.ts";
import { decodeText } from "../../src/tools/project/text.ts";

export interface LessonPage {
  /** What follows `#lesson=` in its link. */
  readonly name: string;
  readonly path: string;
  readonly markdown: string;
}

const BY_NUMBER = new Intl.Collator("en", { numeric: true });

/** The lesson that a file of this name is, if it is one. "2 Café.md" is "2-Cafe". */
export function lessonName(file: string): string | undefined {
  const stem = /^(\d.*)\.md$/i.exec(file)?.[1];
  const unaccented = stem?.normalize("NFD").replace(/\p{M}/gu, "");
  // A record would put a name that is only a number before the others.
  return unaccented?.replace(/[^\w.]+/g, "-").replace(/^\d+$/, "$&-lesson");
}

/** A folder's lessons, in the order of their numbers. */
export function pagesIn(folder: string): readonly LessonPage[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new BigBangError(`${folder}: There is no such folder.`);
  }
  const files = readdirSync(folder).filter((file) => /^[^.].*\.md$/i.test(file));
  const pages = files.sort(BY_NUMBER.compare).flatMap((file) => {
    const [name, path] = [lessonName(file), join(folder, file)];
    const page = { name: name ?? "", path, markdown: decodeText(readFileSync(path)) };
    if (name !== undefined) return [page];
    if (/^readme\./i.test(file) || !/^```.*\bfile=/m.test(page.markdown)) return [];
    throw mistakeIn(path, 1, `A lesson's name starts with its number, as in 01-${file}.`);
  });
  if (pages.length > 0) return pages;
  throw new BigBangError(`${folder}: There is no lesson here, such as 01-first-steps.md.`);
}

/** Where a lesson's exercises are, if it has any. */
export function exerciseFileOf({ path }: LessonPage): string {
  return path.replace(/\.md$/i, ".ts");
}

export function besidePage({ path }: LessonPage, file: string): string {
  return resolve(dirname(path), file);
}

/** The line on which these words first stand, or else the first line. */
export function lineOf(text: string, words: string): number {
  return text.slice(0, Math.max(0, text.indexOf(words))).split("\n").length;
}

/** In the form that an editor turns into a link. */
export function mistakeIn(path: string, line: number, message: string): BigBangError {
  return new BigBangError(`${path}:${line}: ${message}`);
}

export function mistakeAt(page: LessonPage, words: string, message: string): BigBangError {
  return mistakeIn(page.path, lineOf(page.markdown, words), message);
}
