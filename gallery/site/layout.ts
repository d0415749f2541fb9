import { TOUCH_STYLES } from "../../src/tools/project/touch-styles.ts";
import { html, type Html } from "./html.ts";

/** The playground's address, from any page of the gallery. */
export const PLAYGROUND = "playground.html";

const TOUCH_LAYOUT: Html = { markup: `<style>${TOUCH_STYLES}</style>` };

/** A whole page. `script` is a file of gallery/client. */
export function layout(title: string, script: string, main: Html): Html {
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title}</title>
        <link rel="icon" href="/gallery/style/mark.svg" />
        <link rel="stylesheet" href="/gallery/style/index.css" />
        ${TOUCH_LAYOUT}
        <script type="module" src="/gallery/client/${script}"></script>
      </head>
      <body>
        <header class="night">
          <nav class="column masthead" aria-label="Site">
            <a class="brand" href="index.html"
              ><img src="/gallery/style/mark.svg" alt="" />big-bang-ts</a
            >
            <a href="index.html#examples">Examples</a>
            <a href="${PLAYGROUND}">Playground</a>
          </nav>
        </header>
        <main>${main}</main>
        <footer class="column">
          After <code>big-bang</code> and <code>2htdp/image</code>, from
          <cite>How to Design Programs</cite>.
        </footer>
      </body>
    </html>`;
}

/** A running example beside some words, and its buttons. client/stage.ts brings it to life. */
export function stage(name: string, words: Html, links: Html = html``): Html {
  return html`<div class="night">
    <div class="column stage" data-example="${name}">
      <div class="words">${words}</div>
      <div class="screen"><noscript>The game needs JavaScript.</noscript></div>
      <div class="actions">
        <button type="button" class="restart">Restart</button>
        <button type="button" class="debug" aria-pressed="false">Debug</button>
        <a href="${PLAYGROUND}#example=${encodeURIComponent(name)}">Open in the playground</a>
        ${links}
        <p class="status" role="status"></p>
      </div>
    </div>
  </div>`;
}
