import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { blocksOf, readPage, ROOT, type Page } from "./pages.ts";

/** A line of a quotation that stands for lines left out. */
const GAP = /^\s*\/\/ (?:…|\.\.\.)\s*$/m;

/** A complaint for each `from=` block that is not in the file that it names. */
export function misquotations(page: Page): string[] {
  const blocks = blocksOf(page);
  return blocks.flatMap(({ from, code, line }) => {
    if (from === undefined) return [];
    const path = [from, posix.join(page.path, "..", from)].find((p) => existsSync(join(ROOT, p)));
    const source = blocks.find(({ file }) => file === from)?.code ?? (path && readPage(path).text);
    if (source === undefined) return `${page.path}:${line}: there is no file ${from}`;
    return isQuoted(code, source) ? [] : `${page.path}:${line}: this is not in ${from}`;
  });
}

function isQuoted(quotation: string, source: string): boolean {
  let rest = unindented(source);
  return quotation.split(GAP).every((part) => {
    const wanted = unindented(part);
    const index = rest.indexOf(wanted);
    rest = rest.slice(index + wanted.length);
    return index !== -1;
  });
}

function unindented(code: string): string {
  return code.replace(/^ +/gm, "").trim();
}
