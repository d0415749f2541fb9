import { rmSync } from "node:fs";
import { compile, typeErrors } from "./compiler.ts";
import { whilePlaying } from "./games.ts";
import { brokenLinks } from "./links.ts";
import { createWorkFolder, writeModules, type Module } from "./modules.ts";
import { declaredTests } from "./nested-vitest.ts";
import { isSource, ROOT, type Page } from "./pages.ts";
import { misquotations } from "./quotations.ts";

/** Compiles all the pages' blocks as one program, and then checks one page at a time. */
export function createChecker(pages: readonly Page[]) {
  const folder = createWorkFolder();
  const modules = new Map(pages.map((page) => [page, writeModules(page, folder)]));
  const program = compile([...modules.values()].flat().map(({ path }) => path));
  process.chdir(folder);

  /** Everything that is wrong with a page, each as `path:line: what`. */
  async function problemsIn(page: Page): Promise<string[]> {
    const problems = isSource(page) ? [] : [...brokenLinks(page), ...misquotations(page)];
    for (const module of modules.get(page)) {
      const errors = typeErrors(program, module.path);
      const found = errors.length > 0 ? errors : await failuresOf(module);
      problems.push(...found.map(({ line, message }) => `${page.path}:${line}: ${message}`));
    }
    return problems;
  }

  function close(): void {
    process.chdir(ROOT);
    rmSync(folder, { recursive: true });
  }

  return { problemsIn, close };
}

async function failuresOf({ block, path }: Module) {
  declaredTests.length = 0;
  try {
    await whilePlaying(async () => {
      await import(path);
      for (const body of declaredTests.splice(0)) await body();
    });
    return [];
  } catch (error) {
    return [{ line: block.line, message: `the block that starts here threw ${String(error)}` }];
  }
}
