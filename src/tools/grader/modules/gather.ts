import { existsSync } from "node:fs";
import { posix } from "node:path";
import { Failure } from "../rubric/failure.ts";
import { compile, type Compiled } from "./compile.ts";
import type { Module } from "./module.ts";
import { findPackage } from "./packages.ts";

/** Files that may import one another. A path is relative, with forward slashes. */
export interface Tree {
  readonly files: ReadonlyMap<string, () => Uint8Array>;
  /** What errors call a file, and its `import.meta.url`. */
  readonly identify: (path: string) => Pick<Module, "name" | "url">;
}

/** What a program may import, besides its own files and the modules of fp-ts. */
export const GAME_PACKAGES = ["big-bang-ts", "big-bang-ts/testing", "immer", "fast-check"];

const ENDINGS = ["", ".ts", ".js", "/index.ts"];

/** Each file is compiled once, however many times it is gathered. */
const compiled = new WeakMap<() => Uint8Array, Compiled>();

/** Compiles a file and all that it imports. */
export function gather(tree: Tree, entry: string, packages: readonly string[]): readonly Module[] {
  const paths = [entry];
  const modules: Module[] = [];

  function targetOf(specifier: string, from: string): number | string | undefined {
    if (!specifier.startsWith(".")) return packageFor(specifier, packages);
    const path = fileFor(tree, specifier, from);
    if (path === undefined) return undefined;
    return paths.includes(path) ? paths.indexOf(path) : paths.push(path) - 1;
  }

  for (const path of paths) {
    const { code, imports, lazyImports } = compileOnce(tree, path);
    const links = [...imports, ...lazyImports].flatMap((specifier) => {
      const target = targetOf(specifier, path);
      if (target !== undefined) return [[specifier, target] as const];
      if (imports.includes(specifier)) throw badImport(path, specifier, packages);
      return [];
    });
    modules.push({ ...tree.identify(path), code, imports: links });
  }
  return modules;
}

function compileOnce(tree: Tree, path: string): Compiled {
  const read = tree.files.get(path);
  if (read === undefined) throw new Failure(`There is no ${path}.`);
  const result = compiled.get(read) ?? compile(path, read());
  compiled.set(read, result);
  return result;
}

/** Windows and macOS forgive a wrong capital in an import, so a student may never have seen it. */
function fileFor(tree: Tree, specifier: string, path: string): string | undefined {
  const base = posix.join(posix.dirname(path), specifier.replace(/\?(url|inline)$/, ""));
  const names = [base.replace(/\.js$/, ".ts"), ...ENDINGS.map((ending) => base + ending)];
  const lower = names.map((name) => name.toLowerCase());
  return (
    names.find((name) => tree.files.has(name)) ??
    [...tree.files.keys()].find((name) => lower.includes(name.toLowerCase()))
  );
}

/** Vite takes `fp-ts/Option` for what Node calls `fp-ts/lib/Option.js`. */
function packageFor(specifier: string, packages: readonly string[]): string | undefined {
  if (packages.includes(specifier)) return specifier;
  const match = /^fp-ts(?:\/(?:lib\/|es6\/)?(\w+)(?:\.js)?)?$/.exec(specifier);
  if (match === null) return undefined;
  const file = `lib/${match[1] ?? "index"}.js`;
  return existsSync(`${findPackage("fp-ts") ?? ""}/${file}`) ? `fp-ts/${file}` : undefined;
}

function badImport(path: string, specifier: string, packages: readonly string[]): Failure {
  const why = specifier.startsWith(".")
    ? "which is not among the files"
    : `but it may import only its own files, fp-ts, ${packages.join(", ")}`;
  return new Failure(`${path} does not compile: it imports "${specifier}", ${why}.`);
}
