// A lesson's Markdown, as the HTML that stands beside the editor.
import { existsSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { unescape } from "node:querystring";
import { classHighlighter, highlightCode } from "@lezer/highlight";
import { parser } from "@lezer/javascript";
import { Marked, type Tokens } from "marked";
import { escapeMarkup } from "../../src/messages/escape.ts";
import { isSoundName, isSpriteName } from "../work/project.ts";
import { besidePage, lessonName, mistakeAt, type LessonPage } from "./lesson-page.ts";
import { readSource } from "./sources.ts";

/** The line that sends a reader of the manual here. */
const INVITATION = /^\[.*\]\(.*index\.html#lesson=.*\)\.?$/m;

/** How a lesson links to the manual's page of image functions. */
const IMAGES = "../../docs/images.md";

const TYPESCRIPT = /^(ts|typescript)\b/i;

/** The tag that makes a list item check itself. */
export const EXERCISE_TAG = /<!--\s*exercise:\s*(.*?)\s*-->/i;

/** The exercise that an item is tagged with. A tag in a list within it is that list's. */
export function exerciseOf({ tokens }: Tokens.ListItem): string | undefined {
  const own = tokens.filter(({ type }) => type !== "list" && type !== "code");
  return EXERCISE_TAG.exec(own.map(({ raw }) => raw).join(""))?.[1];
}

/** The file of the editor that a block of code fills, if it is marked `file=NAME`. */
export function fileOf({ lang = "" }: Tokens.Code): string | undefined {
  return /\bfile=["']?([^\s"']+)/.exec(lang)?.[1];
}

export function htmlOf(page: LessonPage): string {
  const marked = new Marked({
    renderer: {
      // The playground's own name is the page's first heading.
      heading({ tokens, depth }) {
        const tag = `h${Math.min(depth + 1, 6)}`;
        return `<${tag}>${this.parser.parseInline(tokens)}</${tag}>`;
      },
      code(block) {
        const [file, { text, lang = "" }] = [fileOf(block), block];
        return file === undefined
          ? `<pre><code>${TYPESCRIPT.test(lang) ? highlighted(text) : escapeMarkup(text)}</code></pre>`
          : `<p><i>This code is in the editor, as <code>${escapeMarkup(file)}</code>.</i></p>`;
      },
      listitem(item) {
        const name = exerciseOf(item);
        if (name === undefined) return false;
        return `<li data-exercise="${escapeMarkup(name)}">${this.parser.parse(item.tokens)}</li>`;
      },
      paragraph({ tokens }) {
        const citesImages = tokens.some((token) => token.type === "link" && token.href === IMAGES);
        return `<p>${this.parser.parseInline(tokens)}</p>${citesImages ? imageFunctions() : ""}`;
      },
      link({ href, tokens }) {
        const [words, target] = [this.parser.parseInline(tokens), ownLink(href)];
        if (href === IMAGES) return `${words}, below,`;
        if (/^(https?|mailto):/i.test(href)) {
          return `<a href="${escapeMarkup(href)}" target="_blank" rel="noreferrer">${words}</a>`;
        }
        return target === undefined ? words : `<a href="${escapeMarkup(target)}">${words}</a>`;
      },
      image: ({ href, text }) =>
        `<img src="${dataAddress(page, href)}" alt="${escapeMarkup(text)}">`,
      html: ({ text }) =>
        text
          .replace(/<!--\s*rules:.*?-->/is, "")
          .replace(
            /(?<=<img\b[^>]*\bsrc=)(["'])(.*?)\1/gi,
            (_, __, href: string) => `"${dataAddress(page, href)}"`,
          ),
    },
  });
  return marked.parse(page.markdown.replace(INVITATION, ""), { async: false });
}

/** The call and the purpose of each function on the manual's page, folded away. */
function imageFunctions(): string {
  const entries = readSource("docs/images.md").matchAll(/^### \w+\n\n(`.+`)\n\n((?:.+\n)+)/gm);
  const list = [...entries].map(([, call = "", purpose = ""]) => {
    const words = purpose.replace(/\[([^\]]+)\]\(.*?\)/g, "$1").replaceAll("\n", " ");
    return `- ${call}: ${words}`;
  });
  const html = new Marked().parse(list.join("\n"), { async: false });
  return `<details><summary>Images</summary>${html}</details>`;
}

/** The name of the lesson that a link leads to, if it leads to one. */
export function linkedLesson(href: string): string | undefined {
  const path = unescape(href.replace(/#.*/s, ""));
  if (href.startsWith("#lesson=")) return href.slice("#lesson=".length);
  return /^\w+:/.test(path) ? undefined : lessonName(posix.basename(path));
}

/** The playground's link for another lesson or an example. The rest of the manual is not here. */
function ownLink(href: string): string | undefined {
  const lesson = linkedLesson(href);
  const example = /(?:\/examples\/|^#example=)([\w-]+)/.exec(href)?.[1];
  return lesson === undefined ? example && `#example=${example}` : `#lesson=${lesson}`;
}

/** A picture's bytes as an address, since the page can fetch nothing. */
function dataAddress(page: LessonPage, href: string): string {
  if (href.startsWith("data:")) return escapeMarkup(href);
  const refusal = (why: string): Error => mistakeAt(page, href, `The picture ${href} ${why}`);
  if (/^https?:/i.test(href)) throw refusal("is on the web. Save a copy beside the lesson.");
  const path = besidePage(page, unescape(href));
  if (!existsSync(path)) throw refusal("is not there. A path starts from the lesson's folder.");
  const type = posix.extname(href).slice(1).toLowerCase();
  if (!isSpriteName(`a.${type}`) || isSoundName(href)) {
    throw refusal("is not a PNG, JPEG, GIF, WebP, BMP or SVG file.");
  }
  const subtype = { svg: "svg+xml", jpg: "jpeg" }[type] ?? type;
  return `data:image/${subtype};base64,${readFileSync(path, "base64")}`;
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
