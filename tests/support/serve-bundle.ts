import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build, preview } from "vite";
import { FP_TS_MODULES, sourceResolution } from "../../scripts/source-resolution.ts";
import { ROOT, type Site } from "./browser.ts";

/** Modules for a page, by the global that each becomes: `{ breakout: "examples/breakout/program.ts" }`. */
export type Globals = Readonly<Record<string, string>>;

const PAGE = `<!doctype html>
<html lang="en">
  <meta charset="utf-8" />
  <meta name="viewport" content="width=device-width, initial-scale=1" />
  <link rel="icon" href="data:," />
  <title>Test page</title>
  <script type="module" src="./globals.js"></script>
  <body></body>
</html>`;

/**
 * Serves a blank page with the library as the global `bb`. It is one bundle, which a fresh profile
 * loads many times faster than the source's hundreds of modules.
 */
export async function serveBundle(globals: Globals = {}): Promise<Site> {
  const root = mkdtempSync(join(tmpdir(), "big-bang-page-"));
  const lines = Object.entries({ bb: "src/index.ts", ...globals }).map(
    ([name, path]) =>
      `import * as ${name} from ${JSON.stringify(join(ROOT, path))}; window.${name} = ${name};`,
  );
  writeFileSync(join(root, "globals.js"), lines.join("\n"));
  writeFileSync(join(root, "index.html"), PAGE);
  const settings = { root, configFile: false, logLevel: "error" } as const;
  const resolve = { ...sourceResolution.resolve, alias: [FP_TS_MODULES] };
  await build({ ...settings, resolve, build: { minify: false } });
  const server = await preview({ ...settings, preview: { host: "127.0.0.1", port: 0 } });
  return {
    url: server.resolvedUrls?.local[0] ?? "",
    async close() {
      await server.close();
      rmSync(root, { recursive: true, force: true });
    },
  };
}
