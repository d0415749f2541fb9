import { isUtf8 } from "node:buffer";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { defaultClientConditions, normalizePath, type InlineConfig, type Plugin } from "vite";
import * as library from "../../node/library.ts";
import { fpTsModule, importedFile, missingExport, missingImport } from "../../project/imports.ts";
import { decodeText } from "../../project/text.ts";
import type { ProgramFile } from "./find.ts";

/** The module that Vite is given first, whose text we supply. */
export const ENTRY = "virtual:big-bang";

const STAND_INS = new Map([
  ["big-bang-ts", normalizePath(library.ownModule("project/stand-in"))],
  ["big-bang-ts/together", normalizePath(library.ownModule("project/together-stand-in"))],
  ["big-bang-ts/debugger", normalizePath(library.ownModule("project/debugger-stand-in"))],
]);

/** The packages from which a misspelt import gets our own words. */
const CHECKED_IMPORTS = new Map<string, () => Promise<object>>([
  ["big-bang-ts", () => import("../../project/stand-in.ts")],
  ["big-bang-ts/together", () => import("../../project/together-stand-in.ts")],
]);

/** The settings of every use of Vite. Nothing is read from, or left in, the program's folder. */
export function viteSettings(program: ProgramFile, plugins: readonly Plugin[]): InlineConfig {
  return {
    root: program.folder,
    configFile: false,
    envDir: false,
    publicDir: false,
    logLevel: "silent",
    css: { postcss: {} },
    plugins: [...plugins, ...ownFilesPlugins(program)],
    resolve: { conditions: [...library.OWN_CONDITIONS, ...defaultClientConditions] },
  };
}

/** Finds, reads and refuses the program's own files as the other tools do. */
function ownFilesPlugins(program: ProgramFile): Plugin[] {
  const own = new Set([normalizePath(program.path)]);
  const finding: Plugin = {
    name: "big-bang:own-files",
    enforce: "pre",
    async resolveId(id, importer = "", { custom }) {
      if (!own.has(importer) || custom?.mayBeMissing === true) return null;
      const isRelative = id.startsWith(".");
      const path = resolve(dirname(importer), id);
      const beside = isRelative && existsSync(dirname(path)) ? readdirSync(dirname(path)) : [];
      const name = id.includes("?") ? undefined : importedFile(basename(path), "file", beside);
      const found = await this.resolve(name ? join(dirname(path), name) : id, importer);
      if (found === null) {
        const { message } = missingImport(id, dirname(path) === dirname(importer) ? beside : []);
        return this.error({ message, id: importer });
      }
      if (isRelative) own.add(found.id);
      return found;
    },
    load(id) {
      const bytes = own.has(id) && /\.(m?[jt]s|json|css)$/.test(id) ? readFileSync(id) : undefined;
      return bytes === undefined || isUtf8(bytes) ? null : decodeText(bytes);
    },
  };
  // This sees a file without its types, and so without the imports that were only types.
  const checking: Plugin = {
    name: "big-bang:imported-names",
    async transform(code, id) {
      if (!own.has(id) || !/\.m?[jt]s$/.test(id)) return;
      for (const node of this.parse(code).body) {
        if (node.type !== "ImportDeclaration") continue;
        const from = node.source.value;
        const exports = await CHECKED_IMPORTS.get(from)?.();
        if (exports === undefined) continue;
        for (const part of node.specifiers) {
          if (part.type !== "ImportSpecifier" || !("name" in part.imported)) continue;
          if (part.imported.name in exports) continue;
          this.error(missingExport(from, part.imported.name, exports).message);
        }
      }
    },
  };
  return [finding, checking];
}

/**
 * Gives a program this copy of the library, and the packages that come with it, wherever its folder
 * is. Node runs the library as it is, and a page has it bundled.
 */
export function libraryPlugin(target: "node" | "page"): Plugin {
  const here = normalizePath(library.ownModule("node/library"));
  return {
    name: "big-bang:library",
    enforce: "pre",
    async resolveId(id, importer) {
      if (library.LENT_PACKAGE.test(id)) {
        // fp-ts/lib is CommonJS, which a page cannot load and a bundler cannot trim.
        const module = fpTsModule(id, library.fpTsModules());
        const lent = module === undefined ? id : `fp-ts/es6/${module}.js`;
        const installed = await this.resolve(lent, importer, { custom: { mayBeMissing: true } });
        return installed ?? this.resolve(lent, here);
      }
      if (!library.LIBRARY_PACKAGE.test(id)) return null;
      const standIn = STAND_INS.get(id);
      const found = standIn === undefined ? await this.resolve(id, here) : { id: standIn };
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
