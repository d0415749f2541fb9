import type { Example } from "./examples.ts";
import { html, type Html } from "./html.ts";
import { layout, PLAYGROUND, stage } from "./layout.ts";
import { wordsOf } from "./readme.ts";

const WELCOME = html`<h1>Games made of pure functions</h1>
  <p>
    A world is data. One function moves it, one answers a key, and one draws it. That is all there
    is to this Breakout.
  </p>`;

const PLAYGROUND_CARD = html`<li class="card">
  <div class="thumbnail blank" aria-hidden="true">bigBang({ … })</div>
  <h3><a href="${PLAYGROUND}">Your own</a></h3>
  <p>Write a world program in the playground. There is nothing to install.</p>
</li>`;

/** Breakout, over a card for each example. */
export function frontPage(examples: readonly Example[]): Html {
  const sourceLink = html`<a href="breakout.html#source">Read the source</a>`;
  const main = html`${stage("breakout", WELCOME, sourceLink)}
    <section class="column" id="examples">
      <h2>Examples</h2>
      <p class="lead">Play one, read how it works, and then change it.</p>
      <ul class="cards">
        ${examples.map(card)} ${PLAYGROUND_CARD}
      </ul>
    </section>`;
  return layout("big-bang-ts: Breakout and other examples", "front-page.ts", main);
}

function card(example: Example): Html {
  const { title, summary } = wordsOf(example);
  const name = encodeURIComponent(example.name);
  const picture = example.hasPicture
    ? html`<img class="thumbnail" src="/examples/${name}/picture.png" alt="" />`
    : html`<img class="thumbnail" data-scene-of="${example.name}" alt="" />`;
  return html`<li class="card">
    ${picture}
    <h3><a href="${name}.html">${title}</a></h3>
    ${summary}
  </li>`;
}
