import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../../", import.meta.url));

/** A Markdown file, or a source file with examples in its comments. */
export interface Page {
  readonly path: string; // from the repository's root, with forward slashes
  readonly text: string;
}

/** A fenced block of TypeScript. */
export interface Block {
  readonly line: number; // of its first line of code, counted from 1
  readonly code: string;
  readonly file?: string; // the name under which later blocks import it
  readonly from?: string; // the file that it quotes
}

const MANUAL = /^(docs\/.*|course\/([^/]+\/)?[^/]+|examples\/[^/]+\/README)\.md$/;

export function manualPages(): Page[] {
  const paths = ["docs", "course", "examples"].flatMap(filesUnder).filter((p) => MANUAL.test(p));
  return [...readdirSync(ROOT).filter((name) => name === "README.md"), ...paths].map(readPage);
}

export function sourcePages(): Page[] {
  return filesUnder("src")
    .filter((path) => path.endsWith(".ts"))
    .map(readPage)
    .filter((page) => /^\s*(\/\*)?\* @example/m.test(page.text));
}

export function readPage(path: string): Page {
  return { path, text: readFileSync(join(ROOT, path), "utf8").replaceAll("\r\n", "\n") };
}

export function isSource(page: Page): boolean {
  return page.path.endsWith(".ts");
}

/** The page's blocks of TypeScript, in order. */
export function blocksOf(page: Page): Block[] {
  const markdown = isSource(page) ? commentsOnly(page.text) : page.text;
  const fences = /^( *)(`{3,})([^`\n]*)\n([^]*?)^ *\2`* *$/gm;
  return [...markdown.matchAll(fences)].flatMap((match) => {
    const [, indent, , info, body] = match;
    const [language, ...attributes] = info.trim().split(/\s+/);
    if (language !== "ts" && language !== "typescript") return [];
    return {
      ...Object.fromEntries(attributes.map((attribute) => attribute.split("="))),
      line: lineAt(markdown, match.index) + 1,
      code: body.replace(new RegExp(`^${indent}`, "gm"), ""),
    };
  });
}

export function lineAt(text: string, index: number): number {
  return text.slice(0, index).split("\n").length;
}

/** The text of the doc comments, each line in its place, and every other line blank. */
function commentsOnly(source: string): string {
  return source
    .split("\n")
    .map((line) => /^\s*\* ?(.*)/.exec(line)?.[1] ?? "")
    .join("\n");
}

function filesUnder(folder: string): string[] {
  const exists = readdirSync(ROOT).includes(folder);
  const names = exists ? readdirSync(join(ROOT, folder), { recursive: true }) : [];
  return names.map((name) => `${folder}/${String(name).replaceAll("\\", "/")}`).sort();
}
