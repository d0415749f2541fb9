// Links and runs the student's compiled files, here and in a downloaded game.
import { BigBangError } from "../../src/messages/errors.ts";
import { COUNTERS } from "../../src/tools/coverage/map.ts";
import { createRecorder } from "../../src/tools/coverage/recorder.ts";
import { importedFile, missingImport, STYLESHEET } from "../../src/tools/project/imports.ts";
import type { Module } from "../language/protocol.ts";
import { idleHooks, type Hooks as StepperHooks } from "../stepper/runner/hooks.ts";
import type { Place } from "../work/project.ts";
import { addToScope, guardExport, withSuggestion } from "./names.ts";
import { asModule, createPackages, HOME, packageNamed } from "./packages.ts";
import type { Exports, StandIns } from "./packages.ts";
import { evaluateTraced } from "./places.ts";
import type { Runnable } from "./protocol.ts";

/** What the compiled code reports, through the calls that language/instrument.ts put in it. */
export interface Hooks {
  readonly print: (value: unknown) => void;
  readonly loop: (file: string, line: Place["line"]) => void;
  readonly stepper?: (module: Module, around: Exports | undefined) => StepperHooks;
}

export interface Loader {
  /** Runs a file, after those that it imports, unless it has run already. */
  load(file: string): Promise<Exports>;
  hasLoaded(file: string): boolean;
  /** The names that a line from the prompt can see. */
  readonly scope: Exports;
  /** Which file an import means. */
  readonly resolve: (specifier: string, importer: string) => string | undefined;
  /** Runs a line from the prompt. What it defines is there for the next. */
  interact(module: Module): Promise<void>;
}

type Body = (
  exports: Exports,
  require: (name: string) => Exports,
  stepper: StepperHooks,
  hooks: object,
  counters: unknown,
) => Promise<void>;

export function createLoader(
  { modules, sprites }: Runnable,
  standIns: StandIns,
  hooks?: Hooks,
  recorder = createRecorder(),
): Loader {
  const packages = createPackages(standIns);
  const byFile = new Map(modules.map((module) => [module.file, module]));
  const files = [...byFile.keys(), ...Object.keys(sprites)];
  const addressOf = (file: string): string => new URL(file, HOME).href;
  // As in Vite, a picture's default export is its address.
  const loaded = new Map(
    Object.keys(sprites).map((file) => [file, asModule({ default: addressOf(file) })]),
  );
  /** The exports of files that are still running, to which more may be added. */
  const unfinished = new Set<Exports>();
  /** Each file's top-level names. A file comes after its imports, so its own names win. */
  const scope = Object.create({
    ...packages["big-bang-ts/together"],
    ...packages["big-bang-ts"],
    ...packages["big-bang-ts/testing"],
  }) as Exports;

  function resolve(specifier: string, importer: string): string | undefined {
    return specifier.startsWith(".") ? importedFile(specifier, importer, files) : undefined;
  }

  function required(specifier: string, importer: string): Exports {
    const found =
      loaded.get(resolve(specifier, importer) ?? "") ?? packageNamed(specifier, packages);
    if (found !== undefined) return found;
    if (STYLESHEET.test(specifier)) return {}; // a project here keeps none
    throw missingImport(specifier, files);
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
    const counters = module.coverage && recorder.countersFor(file, module.coverage);
    const stepper = hooks?.stepper?.(module, around && scope) ?? idleHooks();
    await bodyOf(module, around)(
      exports,
      require,
      stepper,
      {
        meta: { url: addressOf(file), env: {} },
        print: (value: unknown) => hooks?.print(value),
        loop(line: number) {
          if (around === undefined) hooks?.loop(file, line); // the prompt has no line to point at
        },
        load: (name: string) => loadImport(name, file).then(() => required(name, file)),
        expose(names: Exports) {
          stepper.names = names;
          if (around === undefined) addToScope(scope, names);
          else exports.$names = names;
        },
      },
      counters,
    );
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
    resolve,
    scope,
    hasLoaded: (file) => loaded.has(file),
    async interact(module) {
      const exports: Exports = {};
      await withSuggestion(scope, (watched) => evaluate(module, exports, watched));
      // Only now, so that a definition that failed does not hide an earlier one.
      addToScope(scope, exports.$names as Exports);
    },
  };
}

function bodyOf(module: Module, around: Exports | undefined): Body {
  // All on the code's first line, so that its line numbers stay those of its source map.
  const body =
    `async function (exports, require, $stepper, $playground, ${COUNTERS}, $result) { "use strict"; ` +
    `$playground.expose($definitions()); ${module.code}\n}`;
  const make: unknown =
    around === undefined
      ? evaluateTraced(module, `(function () { return ${body} })`)
      : (0, eval)(`(function () { with (this) return ${body} })`);
  return (make as (this: unknown) => Body).call(around);
}
