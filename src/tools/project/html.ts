import { escapeMarkup } from "../../messages/escape.ts";
import { TOUCH_STYLES } from "./touch-styles.ts";

/** A whole page with an empty `main`. Only `head` is markup: no other part can end its element. */
export function pageHtml(title: string, script: string, styles = "", head = ""): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">${head}
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${escapeMarkup(title)}</title>
<style>
body { margin: 8px; background: #f1f3f7; color: #1b2130; font: 14px/1.4 system-ui, sans-serif }
h1 { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%) }
${styles.replace(/<\/(style)/gi, "<\\/$1")}
</style>
</head>
<body>
<main><h1>${escapeMarkup(title)}</h1></main>
<script type="module">${inlineScript(script)}</script>
</body>
</html>
`;
}

/** The styles of a page that holds a game and nothing else. */
export const GAME_STYLES =
  "main { display: grid; grid-template-columns: 100%; justify-items: center }" + TOUCH_STYLES;

/** JavaScript or JSON that can stand in a script element, which HTML would end at two tags or change at a NUL. */
export function inlineScript(code: string): string {
  return code
    .replace(/<\/(script)/gi, "<\\/$1")
    .replaceAll("<!--", "<!\\u002d-")
    .replaceAll("\0", "\\u0000");
}
