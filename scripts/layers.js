// The lint rule that keeps the layout of docs/architecture.md.
import { pathToFileURL } from "node:url";

/** The places in src/, lowest first. Each may import only from itself and from earlier lines. */
const LAYERS = [
  ["messages/"],
  ["math/"],
  ["render/"],
  ["sound/"],
  ["values/"],
  ["world/"],
  ["host/"],
  ["host/browser/"],
  ["big-bang.ts"],
  ["animate.ts"],
  ["index.ts"],
  ["together/"],
  ["tools/testing/"],
  ["tools/vitest/", "tools/debugger/", "tools/template/", "tools/coverage/"],
  ["tools/lint/"],
  ["tools/project/", "tools/exercises/"],
  ["tools/node/"],
  ["tools/grader/", "tools/relay/"],
  ["tools/cli/"],
];

/** What playground/ may import from src/: nothing that needs Node, and nothing of the command's. */
const FOR_THE_PLAYGROUND = [
  "messages/",
  "render/",
  "sound/",
  "values/",
  "world/",
  "host/",
  "host/browser/",
  "together/",
  "tools/coverage/",
  "tools/debugger/",
  "tools/exercises/",
  "tools/lint/",
  "tools/template/",
  "tools/project/",
];

const SOURCE = new URL("../src/", import.meta.url).href;

/** This part of the playground runs in Node. */
const PLAYGROUND_BUILD = new URL("../playground/build/", import.meta.url).href;

/** The innermost place that holds the file at this URL, if any does. */
const placeOf = (url) => LAYERS.flat().findLast((place) => url.startsWith(SOURCE + place));

const heightOf = (place) => LAYERS.findIndex((line) => line.includes(place));

/** May the file at one URL import the file at the other? */
function mayImport(importer, imported) {
  const [from, to] = [placeOf(importer), placeOf(imported)];
  if (!importer.startsWith(SOURCE)) {
    if (importer.startsWith(PLAYGROUND_BUILD) && to === "tools/node/") return true;
    return !imported.startsWith(SOURCE) || FOR_THE_PLAYGROUND.includes(to);
  }
  return to !== undefined && (to === from || heightOf(to) < heightOf(from));
}

export const layers = {
  meta: { messages: { refused: "{{path}} may not be imported here; see docs/architecture.md." } },
  create(context) {
    const here = pathToFileURL(context.filename).href;
    return {
      "ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration"(node) {
        const path = node.source?.value;
        if (typeof path !== "string") return;
        const isRefused = path.startsWith(".")
          ? !mayImport(here, new URL(path, here).href)
          : path.startsWith("big-bang-ts") && here.startsWith(SOURCE);
        if (isRefused) context.report({ node, messageId: "refused", data: { path } });
      },
    };
  },
};
