import type { Runnable } from "../runner/protocol.ts";

/** The student's code gets no network here either, wherever the file is opened. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; style-src 'unsafe-inline'";

/** A page that holds a game and all that it needs. `runner` is the script of runner/main.ts. */
export function gamePage(name: string, runnable: Runnable, runner: string): string {
  const title = name.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  const game = JSON.stringify(runnable).replaceAll("<", "\\u003c");
  return [
    '<!doctype html><html lang="en"><meta charset="utf-8">',
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<title>${title}</title>`,
    "<style>body { display: grid; justify-content: center; margin: 16px; font-family: system-ui }</style>",
    `<body><script type="application/json" id="game">${game}</script>`,
    `<script>${inlineScript(runner)}</script></html>`,
  ].join("\n");
}

/** JavaScript that can stand in a script element: HTML would end it at two tags, and change a NUL. */
export function inlineScript(code: string): string {
  return code.replace(/<(\/script|!--)/gi, "\\x3c$1").replaceAll("\0", "\\x00");
}
