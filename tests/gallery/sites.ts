// The gallery, as `npm start` serves it and as `npm run build:site` writes it.
import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { createServer, preview, type PreviewServer, type ViteDevServer } from "vite";
import { ROOT, type Site } from "../support/browser.ts";

const CONFIG = join(ROOT, "gallery/vite.config.ts");

/** Serves the source with an empty cache, as on a fresh clone. */
export async function startGallery(): Promise<Site> {
  const cacheDir = mkdtempSync(join(tmpdir(), "big-bang-gallery-"));
  const server = await createServer({
    configFile: CONFIG,
    cacheDir,
    logLevel: "error",
    server: { port: 0 },
    plugins: [UNWATCHED],
  });
  return siteOf(await server.listen(), cacheDir);
}

/** Builds the site, and serves its files from a folder that the build knew nothing of. */
export async function buildGallery(): Promise<Site> {
  const outDir = mkdtempSync(join(tmpdir(), "big-bang-site-"));
  const vite = join(ROOT, "node_modules/vite/bin/vite.js");
  await promisify(execFile)(
    process.execPath,
    [vite, "build", "--config", CONFIG, "--outDir", outDir],
    { env: { ...process.env, NODE_ENV: "production" } },
  );
  const server = await preview({
    configFile: false,
    appType: "mpa",
    base: "/~teacher/cs1/",
    build: { outDir },
    preview: { host: "127.0.0.1", port: 0 },
  });
  return siteOf(server, outDir);
}

/** An edit made while the tests run must not reload their pages. */
const UNWATCHED = {
  name: "unwatched",
  config(config) {
    config.server.watch = null;
  },
};

function siteOf(server: ViteDevServer | PreviewServer, scratch: string): Site {
  return {
    url: server.resolvedUrls?.local[0] ?? "",
    async close() {
      await server.close();
      rmSync(scratch, { recursive: true, force: true });
    },
  };
}
