import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { buildPlayground } from "../../playground/build/page.ts";
import { inRepository, pathsIn } from "../../playground/build/sources.ts";

const INPUTS = ["src", "playground", "examples", "course/lessons", "starter"];
const FOLDER = inRepository(".generated/playground");

/** How long to wait for another test file's build before making one's own, in seconds. */
const PATIENCE = 120;

/**
 * The path of a playground built from the sources as they are now. Test files share one build.
 * PLAYGROUND_PAGE names a page to use instead.
 */
export async function builtPage(): Promise<string> {
  if (process.env.PLAYGROUND_PAGE !== undefined) return process.env.PLAYGROUND_PAGE;
  const hash = createHash("sha1").update(readFileSync(inRepository("package-lock.json")));
  hash.update(readFileSync(inRepository("docs/images.md")));
  for (const folder of INPUTS) {
    for (const path of pathsIn(folder, /^(?!dist\/|node_modules\/).*\.\w+$/)) {
      hash.update(path).update(readFileSync(inRepository(`${folder}/${path}`)));
    }
  }
  const page = `${FOLDER}/${hash.digest("hex")}.html`;
  const claim = `${page}.building`;
  mkdirSync(FOLDER, { recursive: true });
  for (let waited = 0; existsSync(claim) && waited < PATIENCE; waited += 1) await sleep(1000);
  if (existsSync(page)) return page;
  writeFileSync(claim, "");
  try {
    writeFileSync(`${page}.${process.pid}`, await buildPlayground());
    renameSync(`${page}.${process.pid}`, page);
  } finally {
    rmSync(claim, { force: true });
  }
  return page;
}
