import { readFileSync } from "node:fs";
import { classHighlighter, highlightCode } from "@lezer/highlight";
import { parser } from "@lezer/javascript";
import { Marked, type Tokens } from "marked";
import { escapeMarkup } from "../../src/messages/escape.ts";
import { RULE_NAMES } from "../../src/tools/lint/rule-names.ts";
import type { Lesson } from "../work/catalog.ts";
import { ENTRY } from "../work/project.ts";
import { inRepository, pathsIn, readSource } from "./sources.ts";

const FOLDER = "course/lessons";
const LESSON = /^(\d+-[^/]*)\.md$/;

/** The line that sends a reader of the manual here. */
const INVITATION = /^\[.*\]\(.*#lesson=.*\)\.?$/m;

/** The line that names the rules of the recipe that a lesson has reached. Without it, all are on. */
const RULES = /^<!-- rules: (.*) -->$/m;

/** How a lesson links to the manual's page of image functions. */
const IMAGES = "../../docs/images.md";

/** Every lesson of the course, by the name of its page. */
export function collectLessons(): Record<string, Lesson> {
  return Object.fromEntries(
    pathsIn(FOLDER, LESSON).map((page) => [
      page.replace(LESSON, "$1"),
      lessonOf(readSource(`${FOLDER}/${page}`)),
    ]),
  );
}

/** A page's `ts file=NAME` blocks go to the editor, and the rest stands beside them. */
export function lessonOf(markdown: string): Lesson {
  const start: Record<string, string> = {};
  const marked = new Marked({
    renderer: {
      // The playground's own name is the page's first heading.
      heading({ tokens, depth }) {
        return `<h${depth + 1}>${this.parser.parseInline(tokens)}</h${depth + 1}>`;
      },
      code({ text, lang = "" }) {
        const file = /^ts file=(\S+)/.exec(lang)?.[1];
        if (file === undefined)
          return `<pre><code>${/^ts\b/.test(lang) ? highlighted(text) : escapeMarkup(text)}</code></pre>`;
        start[file] = `${text}\n`;
        return `<p><i>This code is in the editor, as <code>${escapeMarkup(file)}</code>.</i></p>`;
      },
      paragraph({ tokens }) {
        const citesImages = tokens.some((token) => token.type === "link" && token.href === IMAGES);
        return `<p>${this.parser.parseInline(tokens)}</p>${citesImages ? imageFunctions() : ""}`;
      },
      link({ href, tokens }) {
        const [words, target] = [this.parser.parseInline(tokens), ownLink(href)];
        if (href === IMAGES) return `${words}, below,`;
        return target === undefined ? words : `<a href="${escapeMarkup(target)}">${words}</a>`;
      },
      image: (image) => `<img src="${dataAddress(image)}" alt="${escapeMarkup(image.text)}">`,
    },
  });
  const html = marked.parse(markdown.replace(INVITATION, "").replace(RULES, ""), { async: false });
  const title = /^# (.+)$/m.exec(markdown)?.[1];
  if (title === undefined || !(ENTRY in start)) {
    throw new Error(
      `A lesson needs a title and a block "ts file=${ENTRY}": ${markdown.slice(0, 60)}`,
    );
  }
  const rules = RULES.exec(markdown)?.[1]?.split(" ") ?? RULE_NAMES;
  const unknown = rules.find((rule) => !RULE_NAMES.some((name) => name === rule));
  if (unknown !== undefined) throw new Error(`The lesson "${title}" names no rule: ${unknown}.`);
  return { title, html, start, rules };
}

/** The call and the purpose of each function on the manual's page, folded away. */
function imageFunctions(): string {
  const entries = readSource(`${FOLDER}/${IMAGES}`).matchAll(/^### \w+\n\n(`.+`)\n\n((?:.+\n)+)/gm);
  const list = [...entries].map(([, call = "", purpose = ""]) => {
    const words = purpose.replace(/\[([^\]]+)\]\(.*?\)/g, "$1").replaceAll("\n", " ");
    return `- ${call}: ${words}`;
  });
  const html = new Marked().parse(list.join("\n"), { async: false });
  return `<details><summary>Images</summary>${html}</details>`;
}

/** The playground's link for another lesson or an example. The rest of the manual is not here. */
function ownLink(href: string): string | undefined {
  const lesson = /^(?:\.\/)?(\d+-[^/]*)\.md/.exec(href)?.[1];
  const example = /\/examples\/([\w-]+)/.exec(href)?.[1];
  return lesson === undefined ? example && `#example=${example}` : `#lesson=${lesson}`;
}

function dataAddress({ href }: Tokens.Image): string {
  const type = href.endsWith(".svg") ? "svg+xml" : href.replace(/.*\./, "");
  return `data:image/${type};base64,${readFileSync(inRepository(`${FOLDER}/${href}`), "base64")}`;
}

function highlighted(code: string): string {
  let html = "";
  const put = (text: string, classes: string): void => {
    html +=
      classes === "" ? escapeMarkup(text) : `<span class="${classes}">${escapeMarkup(text)}</span>`;
  };
  const tree = parser.configure({ dialect: "ts" }).parse(code);
  highlightCode(code, tree, classHighlighter, put, () => put("\n", ""));
  return html;
}
