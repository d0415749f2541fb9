import vm from "node:vm";
import { missingImport } from "../../project/imports.ts";
import type { Exports } from "../../project/runner.ts";

/** One compiled file. In a list of modules, the first is the one that is run. */
export interface CompiledFile {
  /** What errors call it. */
  readonly name: string;
  /** Its `import.meta.url`. */
  readonly url: string;
  readonly code: string;
  /** What each of its imports means: a place in the list, or the name of a package. */
  readonly imports: readonly (readonly [specifier: string, target: number | string])[];
}

/**
 * Runs a list of modules, which can import one another and the packages listed, and nothing else.
 * `onLinked` gets the first one's exports at once, for it may await something that never comes.
 */
export async function evaluate(
  modules: readonly CompiledFile[],
  importPackage: (name: string) => Promise<Exports>,
  onLinked?: (exports: Exports) => void,
  moreMeta: object = {},
): Promise<Exports> {
  const sources = new Map<vm.Module, CompiledFile>();
  const made = new Map<number | string, Promise<vm.Module>>();

  function moduleFor(target: number | string): Promise<vm.Module> {
    const module =
      made.get(target) ??
      (typeof target === "string"
        ? importPackage(target).then(wrap)
        : Promise.resolve(parse(modules[target] as CompiledFile)));
    made.set(target, module);
    return module;
  }

  function parse(source: CompiledFile): vm.Module {
    const module: vm.Module = new vm.SourceTextModule(source.code, {
      identifier: source.name,
      initializeImportMeta: (meta) => Object.assign(meta, { url: source.url, env: {} }, moreMeta),
      importModuleDynamically: (specifier: string) => link(specifier, module).then(run),
    });
    sources.set(module, source);
    return module;
  }

  async function link(specifier: string, importer: vm.Module): Promise<vm.Module> {
    const target = sources.get(importer)?.imports.find(([name]) => name === specifier)?.[1];
    if (target === undefined) throw missingImport(specifier, []);
    return moduleFor(target);
  }

  async function run(module: vm.Module): Promise<vm.Module> {
    if (module.status === "unlinked") await module.link(link);
    await module.evaluate();
    return module;
  }

  const first = await moduleFor(0);
  await first.link(link);
  onLinked?.(first.namespace as Exports);
  return (await run(first)).namespace as Exports;
}

function wrap(exports: Exports): vm.Module {
  const names = Object.keys(exports);
  return new vm.SyntheticModule(names, function setAll() {
    for (const name of names) this.setExport(name, exports[name]);
  });
}
