import { pathToFileURL } from "node:url";
import { defaultClientConditions, normalizePath, type InlineConfig, type Plugin } from "vite";
import { LENT_PACKAGE, LIBRARY_PACKAGE, OWN_CONDITIONS, ownModule } from "../../node/library.ts";
import type { ProgramFile } from "./find.ts";

/** The module that Vite is given first, whose text we supply. */
export const ENTRY = "virtual:big-bang";

/** The settings of every use of Vite. Nothing is read from, or left in, the program's folder. */
export function viteSettings(program: ProgramFile, plugins: readonly Plugin[]): InlineConfig {
  return {
    root: program.folder,
    configFile: false,
    envDir: false,
    publicDir: false,
    logLevel: "silent",
    css: { postcss: {} },
    plugins: [...plugins],
    resolve: {
      conditions: [...OWN_CONDITIONS, ...defaultClientConditions],
      // fp-ts/lib is CommonJS, which a page cannot load and a bundler cannot trim.
      alias: [{ find: /^fp-ts\/(?:lib\/|es6\/)?(\w+)(?:\.js)?$/, replacement: "fp-ts/es6/$1.js" }],
    },
  };
}

/**
 * Gives a program this copy of the library, and the packages that come with it, wherever its folder
 * is. Node runs the library as it is, and a page has it bundled.
 */
export function libraryPlugin(target: "node" | "page"): Plugin {
  const standIn = normalizePath(ownModule("project/stand-in"));
  return {
    name: "big-bang:library",
    enforce: "pre",
    async resolveId(id, importer) {
      if (LENT_PACKAGE.test(id)) {
        return (await this.resolve(id, importer)) ?? this.resolve(id, standIn);
      }
      if (!LIBRARY_PACKAGE.test(id)) return null;
      const found = id === "big-bang-ts" ? { id: standIn } : await this.resolve(id, standIn);
      if (found === null || target === "page") return found;
      return { id: pathToFileURL(found.id).href, external: true };
    },
  };
}

export function entryPlugin(code: string): Plugin {
  return {
    name: "big-bang:entry",
    resolveId: (id) => (id === ENTRY ? `\0${ENTRY}` : null),
    load: (id) => (id === `\0${ENTRY}` ? code : null),
  };
}

/** A file's path as code, for an import. */
export function importable(path: string): string {
  return JSON.stringify(normalizePath(path));
}

/** In a bundle, `import.meta.url` would be the bundle's own. This keeps it each file's. */
export function fileUrlPlugin(urlOf: (path: string) => string): Plugin {
  return {
    name: "big-bang:file-url",
    enforce: "pre",
    transform(code, id) {
      if (!code.includes("import.meta.url") || !/\.m?[jt]s$/.test(id)) return null;
      // It is added to the first line, so that errors still name the right lines.
      const definition = `const importMetaUrl = ${JSON.stringify(urlOf(id))};`;
      return { code: definition + code.replaceAll("import.meta.url", "importMetaUrl"), map: null };
    },
  };
}
