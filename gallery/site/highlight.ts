import { highlightCode, tagHighlighter, tags } from "@lezer/highlight";
import { parser } from "@lezer/javascript";
import { markupOf, type Html } from "./html.ts";

const TYPESCRIPT = parser.configure({ dialect: "ts" });

/** These classes get their colours in style/reading.css. */
const CLASSES = tagHighlighter([
  { tag: tags.keyword, class: "keyword" },
  { tag: tags.comment, class: "comment" },
  { tag: [tags.string, tags.regexp], class: "string" },
  { tag: [tags.number, tags.bool, tags.null], class: "literal" },
  { tag: tags.typeName, class: "type" },
  { tag: tags.function(tags.definition(tags.variableName)), class: "definition" },
]);

/** A block of TypeScript, in colour. It takes the focus, so that a keyboard can scroll it. */
export function highlight(source: string): Html {
  const pieces: string[] = [];
  const put = (text: string, classes: string): void => {
    const escaped = markupOf(text);
    pieces.push(classes === "" ? escaped : `<span class="${classes}">${escaped}</span>`);
  };
  highlightCode(source, TYPESCRIPT.parse(source), CLASSES, put, () => pieces.push("\n"));
  return { markup: `<pre tabindex="0"><code>${pieces.join("")}</code></pre>` };
}
