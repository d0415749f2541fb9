// Writes the playground as one file, playground/dist/index.html.
import { mkdirSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { MEGABYTE } from "../src/messages/sizes.ts";
import { buildPlayground } from "./build/page.ts";

const page = await buildPlayground();
mkdirSync(new URL("dist", import.meta.url), { recursive: true });
writeFileSync(new URL("dist/index.html", import.meta.url), page);
console.log(
  `playground/dist/index.html: ${(gzipSync(page).length / MEGABYTE).toFixed(2)} MB gzipped`,
);
