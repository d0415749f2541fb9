// What a player downloads for a first program.
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { printRows } from "../table.ts";

const MOST_KILOBYTES = 45;

export async function run(): Promise<void> {
  const figure = await gzippedKilobytes();
  printRows([
    { work: "A first program, font included", figure, unit: "kB gzipped", atMost: MOST_KILOBYTES },
  ]);
}

/** All that Vite builds from first-program.ts and dist/, with its default settings. */
export async function gzippedKilobytes(): Promise<number> {
  const input = fileURLToPath(new URL("first-program.ts", import.meta.url));
  const built = await build({
    configFile: false,
    logLevel: "error",
    build: { write: false, rolldownOptions: { input } },
  });
  const files = [built].flat().flatMap((result) => ("output" in result ? result.output : []));
  const sizes = files.map(
    (file) => gzipSync(file.type === "chunk" ? file.code : file.source).length,
  );
  return sizes.reduce((sum, size) => sum + size) / 1000;
}
