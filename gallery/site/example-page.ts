import type { Example, SourceFile } from "./examples.ts";
import { highlight } from "./highlight.ts";
import { html, type Html } from "./html.ts";
import { layout, stage } from "./layout.ts";
import { wordsOf } from "./readme.ts";

/** An example running, over its README and its source. */
export function examplePage(example: Example): Html {
  const { title, summary, notes } = wordsOf(example);
  const tests = example.files.filter(({ name }) => name.endsWith(".test.ts"));
  const program = example.files.filter((file) => !tests.includes(file));
  const words = html`<h1>${title}</h1>
    ${summary}`;
  const main = html`${stage(example.name, words, html`<a href="#source">Read the source</a>`)}
    <div class="column reading">
      <article>${notes}</article>
      <section id="source">${listings("Source", program)} ${listings("Tests", tests)}</section>
    </div>`;
  return layout(`${title}: big-bang-ts`, "example-page.ts", main);
}

function listings(heading: string, files: readonly SourceFile[]): Html {
  return files.length === 0
    ? html``
    : html`<h2>${heading}</h2>
        ${files.map(listing)}`;
}

function listing({ name, text }: SourceFile): Html {
  const source = text.trimEnd();
  return html`<details id="${name}" ${name === "program.ts" ? "open" : ""}>
    <summary>${name} <small>${source.split("\n").length} lines</small></summary>
    ${highlight(source)}
  </details>`;
}
