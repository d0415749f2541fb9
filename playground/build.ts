// Writes the playground as one file, playground/dist/index.html.
import { mkdirSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { buildPlayground } from "./build/page.ts";

const page = await buildPlayground();
mkdirSync(new URL("dist", import.meta.url), { recursive: true });
writeFileSync(new URL("dist/index.html", import.meta.url), page);
console.log(`playground/dist/index.html: ${(gzipSync(page).length / 1e6).toFixed(2)} MB gzipped`);
