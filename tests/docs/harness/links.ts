import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { marked } from "marked";
import { lineAt, readPage, ROOT, type Page } from "./pages.ts";

/** A checkout has this file only after a build, so what is checked is the thing that it opens. */
const PLAYGROUND = "playground/dist/index.html";

/** A complaint for each relative link or picture that leads nowhere. */
export function brokenLinks(page: Page): string[] {
  return addressesIn(page.text)
    .filter((address) => !/^[a-z]+:/i.test(address) && !leadsSomewhere(page, address))
    .map((address) => {
      const line = lineAt(page.text, page.text.indexOf(address));
      return `${page.path}:${line}: ${address} leads nowhere`;
    });
}

function addressesIn(markdown: string): string[] {
  return tokensIn(markdown).flatMap((token) => {
    if (token.type === "link" || token.type === "image") return [token.href];
    const attributes = token.type === "html" ? token.raw.matchAll(/(?:src|href)="([^"]*)"/g) : [];
    return [...attributes].map(([, address]) => address);
  });
}

function leadsSomewhere(page: Page, address: string): boolean {
  const [file, fragment] = address.split("#").map(decodeURIComponent);
  const path = file === "" ? page.path : posix.join(page.path, "..", file);
  if (path === PLAYGROUND) return opensInPlayground(fragment);
  if (file !== "" && !existsSync(join(ROOT, path))) return false;
  if (fragment === undefined || !path.endsWith(".md")) return true;
  return anchorsIn(file === "" ? page : readPage(path)).includes(fragment);
}

function opensInPlayground(fragment = ""): boolean {
  const [kind, name] = fragment.split("=");
  if (kind === "lesson") return existsSync(join(ROOT, "course/lessons", `${name}.md`));
  return kind !== "example" || existsSync(join(ROOT, "examples", name, "program.ts"));
}

/** The names that GitHub gives to a page's headings. */
function anchorsIn(page: Page): string[] {
  return tokensIn(page.text)
    .filter((token) => token.type === "heading")
    .map(({ text }) =>
      text
        .toLowerCase()
        .replace(/[^\p{L}\p{N}_ -]/gu, "")
        .replaceAll(" ", "-"),
    );
}

function tokensIn(markdown: string) {
  const tokens = [];
  marked.walkTokens(marked.lexer(markdown), (token) => void tokens.push(token));
  return tokens;
}
