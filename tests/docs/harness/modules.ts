import { existsSync, mkdirSync, mkdtempSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join, posix, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { blocksOf, isSource, ROOT, type Block, type Page } from "./pages.ts";
import { importsFor } from "./supplied-names.ts";

const NESTED_VITEST = fileURLToPath(new URL("nested-vitest.ts", import.meta.url));

/** A block, written out as a file in which each line has the number that it has on the page. */
export interface Module {
  readonly block: Block;
  readonly path: string;
}

/** A new folder to run blocks in: they can read the examples, and what they write is thrown away. */
export function createWorkFolder(): string {
  mkdirSync(join(ROOT, ".generated"), { recursive: true });
  const folder = mkdtempSync(join(ROOT, ".generated", "docs-"));
  for (const name of ["examples", "course", "docs"]) {
    symlinkSync(join(ROOT, name), join(folder, name), "junction");
  }
  return folder;
}

export function writeModules(page: Page, workFolder: string): Module[] {
  const files = new Map<string, Block>();
  let version = 1;
  const pathOf = (name: string) => join(workFolder, "pages", page.path, `v${version}`, name);

  function write(name: string, block: Block): string {
    const path = pathOf(name);
    const imports = isSource(page) ? importsFor(page.path, block.code) : "";
    const code = imports + "\n".repeat(block.line - 1) + block.code;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(
      path,
      redirectImports(code, path, page, (to) => files.has(posix.join(name, "..", to))),
    );
    return path;
  }

  return blocksOf(page)
    .filter((block) => block.from === undefined)
    .map((block) => {
      if (block.file === undefined) return { block, path: write(`line-${block.line}.ts`, block) };
      if (files.has(block.file)) {
        // A page may show a file again, changed. Earlier blocks keep the earlier version.
        version += 1;
        for (const [name, earlier] of files) write(name, earlier);
      }
      files.set(block.file, block);
      return { block, path: write(block.file, block) };
    });
}

/** Points a block at the files that stand beside its page, and at a Vitest that works inside a test. */
function redirectImports(code: string, path: string, page: Page, isOnPage): string {
  return code.replace(/\bfrom "(vitest|\.[^"]*)"/g, (original, specifier) => {
    const target = specifier === "vitest" ? NESTED_VITEST : join(ROOT, page.path, "..", specifier);
    if (isOnPage(specifier) || !existsSync(target)) return original;
    return `from "${relative(dirname(path), target).replaceAll("\\", "/")}"`;
  });
}
