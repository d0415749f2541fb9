// Links and runs the student's compiled files, here and in a downloaded game.
import { BigBangError } from "../../src/messages/errors.ts";
import { didYouMean, nearestName } from "../../src/messages/nearest-name.ts";
import type { Module } from "../language/protocol.ts";
import type { Place } from "../work/project.ts";
import { addressOf, fileAt } from "./addresses.ts";
import { addToScope, guardExport, withSuggestion } from "./names.ts";
import { packageNamed, type Exports, type Packages } from "./packages.ts";
import { traceable } from "./places.ts";

/** What the compiled code reports, through the calls that language/instrument.ts put in it. */
export interface Hooks {
  readonly print: (value: unknown) => void;
  readonly loop: (file: string, line: Place["line"]) => void;
}

export interface Loader {
  /** Runs a file, after those that it imports, unless it has run already. */
  load(file: string): Promise<Exports>;
  hasLoaded(file: string): boolean;
  /** Runs a line from the prompt. What it defines is there for the next. */
  interact(module: Module): Promise<void>;
}

type Body = (exports: Exports, require: (name: string) => Exports, hooks: object) => Promise<void>;

export function createLoader(modules: readonly Module[], packages: Packages, hooks: Hooks): Loader {
  const byFile = new Map(modules.map((module) => [module.file, module]));
  const loaded = new Map<string, Exports>();
  /** The exports of files that are still running, to which more may be added. */
  const unfinished = new Set<Exports>();
  /** Each file's top-level names. A file comes after its imports, so its own names win. */
  const scope = Object.create({
    ...packages["big-bang-ts"],
    ...packages["big-bang-ts/testing"],
  }) as Exports;

  function resolve(specifier: string, importer: string): string | undefined {
    if (!specifier.startsWith(".")) return undefined;
    const stem = fileAt(specifier, importer).replace(/\.[jt]s$/, "");
    return [`${stem}.ts`, `${stem}/index.ts`].find((file) => byFile.has(file));
  }

  function required(specifier: string, importer: string): Exports {
    const found =
      loaded.get(resolve(specifier, importer) ?? "") ?? packageNamed(specifier, packages);
    if (found !== undefined) return found;
    const known = [...Object.keys(packages), ...modules.map(({ file }) => `./${file}`)];
    throw new BigBangError(
      `import: there is no ${JSON.stringify(specifier)} in the playground` +
        (didYouMean(nearestName(specifier, known)) ||
          `. It has your own files, fp-ts, ${Object.keys(packages).join(", ")}.`),
    );
  }

  async function loadImport(specifier: string, importer: string): Promise<void> {
    const file = resolve(specifier, importer);
    if (file !== undefined) await load(file);
  }

  async function evaluate(module: Module, exports: Exports, around?: Exports): Promise<void> {
    const { file } = module;
    for (const specifier of module.imports) await loadImport(specifier, file);
    const require = (specifier: string): Exports => {
      const found = required(specifier, file);
      for (const [from, name] of module.borrowed) {
        if (from === specifier && !unfinished.has(found)) guardExport(found, from, name);
      }
      return found;
    };
    await bodyOf(module, around)(exports, require, {
      meta: { url: addressOf(file) },
      print: hooks.print,
      loop(line: number) {
        if (around === undefined) hooks.loop(file, line); // the prompt has no line to point at
      },
      load: (name: string) => loadImport(name, file).then(() => required(name, file)),
      expose(names: Exports) {
        if (around === undefined) addToScope(scope, names);
        else exports.$names = names;
      },
    });
  }

  async function load(file: string): Promise<Exports> {
    const [known, module] = [loaded.get(file), byFile.get(file)];
    if (known !== undefined) return known;
    if (module === undefined) throw new BigBangError(`There is no file ${file}.`);
    const exports = {};
    loaded.set(file, exports); // first, so that two files can import each other
    unfinished.add(exports);
    await evaluate(module, exports);
    unfinished.delete(exports);
    return exports;
  }

  return {
    load,
    hasLoaded: (file) => loaded.has(file),
    async interact(module) {
      const exports: Exports = {};
      await evaluate(module, exports, scope).catch((thrown: unknown) => {
        throw withSuggestion(thrown, scope);
      });
      // Only now, so that a definition that failed does not hide an earlier one.
      addToScope(scope, exports.$names as Exports);
    },
  };
}

function bodyOf(module: Module, around: Exports | undefined): Body {
  // All on the code's first line, so that its line numbers stay those of its source map.
  const body =
    'async function (exports, require, $playground) { "use strict"; ' +
    `$playground.expose($definitions()); ${module.code}\n}`;
  const source =
    around === undefined
      ? traceable(module, `(function () { return ${body} })`)
      : `(function () { with (this) return ${body} })`;
  return ((0, eval)(source) as (this: unknown) => Body).call(around);
}
