import { Marked, type Token, type Tokens } from "marked";
import type { Example } from "./examples.ts";
import { highlight } from "./highlight.ts";
import { markupOf, type Html } from "./html.ts";

/** What an example's README says, in the pieces that the gallery shows. */
export interface Words {
  readonly title: string;
  /** The first paragraph. It has no links, since a card is one link already. */
  readonly summary: Html;
  /** The rest, without the picture, whose place the running game takes. */
  readonly notes: Html;
}

export function wordsOf(example: Example): Words {
  const linked = markdown((href) => addressOf(example, href));
  const blocks = linked.lexer(example.readme).filter((block) => !isPicture(block));
  const title = blocks.find(
    (block): block is Tokens.Heading => block.type === "heading" && block.depth === 1,
  );
  const summary = blocks.find((block) => block.type === "paragraph");
  return {
    title: title?.text ?? example.name,
    summary: { markup: markdown(() => undefined).parser(summary === undefined ? [] : [summary]) },
    notes: {
      markup: linked.parser(blocks.filter((block) => block !== title && block !== summary)),
    },
  };
}

function isPicture(block: Token): boolean {
  return block.type === "paragraph" && /^!\[[^\]]*\]\([^)]*\)$/.test(block.raw.trim());
}

/** Where a README's link leads in the gallery, if the gallery has that page at all. */
function addressOf(example: Example, href: string): string | undefined {
  if (/^https?:/.test(href)) return href;
  const file = example.files.find(({ name }) => href === name || href === `./${name}`);
  if (file !== undefined) return `#${file.name}`;
  const [, other, source] = /^\.\.\/([\w-]+)(?:\/(?:README\.md|([\w.-]+\.ts))?)?$/.exec(href) ?? [];
  if (other === undefined) return undefined;
  return source === undefined ? `${other}.html` : `${other}.html#${source}`;
}

function markdown(relink: (href: string) => string | undefined): Marked {
  return new Marked({
    renderer: {
      code: ({ text }) => highlight(text).markup,
      html: ({ text }) => markupOf(text),
      image: ({ text }) => markupOf(text),
      link({ href, tokens }) {
        const [address, words] = [relink(href), this.parser.parseInline(tokens)];
        return address === undefined ? words : `<a href="${markupOf(address)}">${words}</a>`;
      },
    },
  });
}
