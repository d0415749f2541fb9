import { execFile } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import type { Plugin } from "vite";
import { ROOT } from "./examples.ts";
import { PLAYGROUND } from "./layout.ts";

/** Stands in for the playground while that is built. Reloading keeps the link's fragment. */
const WAITING_PAGE = `<!doctype html>
<html lang="en">
<title>Building the playground</title>
<link rel="icon" href="data:,">
<body style="margin: 4rem; font: 1.25rem system-ui">
<main style="white-space: pre-wrap">Building the playground. This happens once after each npm start…</main>
<script type="module">
  const response = await fetch("?wait");
  if (response.ok) location.reload();
  else document.querySelector("main").textContent = await response.text();
</script>`;

/** Builds the playground in a process of its own, so that the server goes on answering. */
async function buildPlayground(): Promise<string> {
  const command = ["--import", "tsx", "--conditions", "big-bang-source", "playground/build.ts"];
  await promisify(execFile)(process.execPath, command, { cwd: ROOT });
  return readFile(join(ROOT, "playground/dist/index.html"), "utf8");
}

/** Adds the playground to the site. The server builds it only once it is asked for. */
export function playgroundPlugin(): Plugin {
  let building: Promise<string> | undefined;
  let built: string | undefined;

  async function finishBuilding(): Promise<void> {
    try {
      built ??= await (building ??= buildPlayground());
    } finally {
      building = undefined;
    }
  }

  return {
    name: "gallery-playground",
    async generateBundle() {
      this.emitFile({ type: "asset", fileName: PLAYGROUND, source: await buildPlayground() });
    },
    configureServer(server) {
      server.middlewares.use(`/${PLAYGROUND}`, (request, response) => {
        if (!request.url?.endsWith("?wait")) {
          response.setHeader("Content-Type", "text/html; charset=utf-8").end(built ?? WAITING_PAGE);
          return;
        }
        finishBuilding().then(
          () => response.end(),
          (error: unknown) => {
            response.writeHead(500, { "Content-Type": "text/plain; charset=utf-8" });
            response.end(`The playground could not be built.\n\n${String(error)}`);
          },
        );
      });
    },
  };
}
