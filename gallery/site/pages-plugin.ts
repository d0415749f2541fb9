import { basename, join } from "node:path";
import { normalizePath, type Plugin } from "vite";
import { examplePage } from "./example-page.ts";
import { findExamples, ROOT } from "./examples.ts";
import { frontPage } from "./front-page.ts";
import type { Html } from "./html.ts";

/** What makes each page, by the name of its file. The examples are read afresh, so edits show. */
function pages(): ReadonlyMap<string, () => Html> {
  const examples = findExamples();
  return new Map([
    ["index.html", () => frontPage(examples)],
    ...examples.map((each) => [`${each.name}.html`, () => examplePage(each)] as const),
  ]);
}

/** Has Vite serve and build the gallery's pages as though they were files in its root. */
export function pagesPlugin(): Plugin {
  const paths = [...pages().keys()].map((file) => normalizePath(join(ROOT, file)));
  return {
    name: "gallery-pages",
    enforce: "pre",
    config: () => ({ build: { rolldownOptions: { input: paths } } }),
    resolveId: (id) => (paths.includes(id) ? id : undefined),
    load: (id) => (paths.includes(id) ? pages().get(basename(id))?.().markup : undefined),
    configureServer(server) {
      server.middlewares.use((request, response, next) => {
        const path = request.url?.split("?")[0] ?? "/";
        const file = path === "/" ? "index.html" : decodeURI(path.slice(1));
        const page = file.endsWith(".html") ? pages().get(file) : undefined;
        if (page === undefined) {
          next();
          return;
        }
        server.transformIndexHtml(`/${file}`, page().markup).then((markup) => {
          response.setHeader("Content-Type", "text/html; charset=utf-8").end(markup);
        }, next);
      });
    },
  };
}
