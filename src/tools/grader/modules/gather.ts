import { fpTsModules } from "../../node/library.ts";
import * as rules from "../../project/imports.ts";
import { guessFile, type Guess } from "../../project/names.ts";
import * as library from "../../project/stand-in.ts";
import { decodeText } from "../../project/text.ts";
import * as together from "../../project/together-stand-in.ts";
import { Failure } from "../rubric/failure.ts";
import { compile, SOUND_FILE, type Compiled } from "./compile.ts";
import type { CompiledFile } from "./evaluate.ts";
import { interfaceOf, moduleWithStubs, withoutRepeats, type Interface } from "./forgiving.ts";

/** Files that may import one another. A path is relative, with forward slashes. */
export interface SourceFiles {
  readonly files: ReadonlyMap<string, () => Uint8Array>;
  /** What errors call a file, and its `import.meta.url`. */
  readonly identify: (path: string) => Pick<CompiledFile, "name" | "url">;
  /** Only a student's files have this. They are forgiven all that the playground forgives, and more. */
  readonly onGuess?: (guess: Guess) => void;
}

type Target = CompiledFile["imports"][number][1];
type Source = Compiled & Interface;

const LIBRARY_EXPORTS = new Map<Target | undefined, readonly string[]>([
  ["big-bang-ts", Object.keys(library)],
  ["big-bang-ts/together", Object.keys(together)],
]);

/** Each file is compiled once, however many times it is gathered. */
const compiled = new WeakMap<() => Uint8Array, Source>();

/** Compiles a file and all that it imports. `extras` are packages that a program itself may not have. */
export function gather(
  sources: SourceFiles,
  entry: string,
  extras: readonly string[] = [],
): readonly CompiledFile[] {
  const [paths, known] = [[entry], [...sources.files.keys()]];
  const files: (Source & { readonly targets: Map<string, Target> })[] = [];

  function targetOf(specifier: string, from: string): Target | undefined {
    if (!specifier.startsWith(".")) return packageFor(specifier, extras);
    const path = rules.importedFile(specifier, from, known) ?? guess(specifier, from);
    if (path === undefined) return undefined;
    return paths.includes(path) ? paths.indexOf(path) : paths.push(path) - 1;
  }

  function guess(specifier: string, from: string): string | undefined {
    if (sources.onGuess === undefined) return undefined;
    const wanted = rules.pathsFor(specifier, from).filter((path) => !/\/index\.[jt]s$/.test(path));
    const found = guessFile(
      wanted,
      known.filter((path) => path !== from),
    );
    if (found === undefined) return isDispensable(specifier) ? specifier : undefined;
    sources.onGuess(found);
    return found.path;
  }

  /** The names that a file or the library exports. Those of other packages are not known here. */
  function exportsOf(first: Target): readonly string[] | undefined {
    const [names, targets]: [string[], Set<Target | undefined>] = [[], new Set([first])];
    for (const target of targets) {
      const file = typeof target === "number" ? files[target] : undefined;
      const own = file?.exported ?? LIBRARY_EXPORTS.get(target);
      if (own === undefined) return undefined;
      names.push(...own.filter((name) => target === first || name !== "default"));
      for (const specifier of file?.passedOn ?? []) targets.add(file?.targets.get(specifier));
    }
    return names;
  }

  for (const path of paths) {
    const source = compileOnce(sources, path);
    const targets = new Map<string, Target>();
    for (const specifier of [...source.imports, ...source.lazyImports]) {
      const target = targetOf(specifier, path);
      if (target !== undefined) targets.set(specifier, target);
      else if (source.imports.includes(specifier)) {
        throw new Failure(`${path}: ${rules.missingImport(specifier, known).message}`);
      }
    }
    files.push({ ...source, targets });
  }

  const withStubs: CompiledFile[] = [];
  const modules = files.map(({ code, targets, borrowed }, place): CompiledFile => {
    const path = paths[place] as string;
    const imports = [...targets].map(([specifier, target]) => {
      const names = exportsOf(target);
      const errors = missingNames(path, specifier, borrowed, names);
      const [error] = errors.values();
      if (error === undefined) return [specifier, target] as const;
      if (sources.onGuess === undefined) throw new Failure(error);
      const stubs = moduleWithStubs(errors, names?.includes("default") === true);
      withStubs.push({ ...sources.identify(path), code: stubs, imports: [["target", target]] });
      return [specifier, files.length + withStubs.length - 1] as const;
    });
    return { ...sources.identify(path), code, imports };
  });
  return [...modules, ...withStubs];
}

/** The error for each name that a file takes from a module which does not export it. */
function missingNames(
  path: string,
  specifier: string,
  borrowed: Interface["borrowed"],
  exported: readonly string[] | undefined,
): ReadonlyMap<string, string> {
  const errorFor = (name: string): string => {
    const exports = Object.fromEntries((exported ?? []).map((each) => [each, true]));
    return `${path}: ${rules.missingExport(specifier, name, exports).message}`;
  };
  const missing = borrowed.filter(
    ([from, name]) => from === specifier && exported?.includes(name) === false,
  );
  return new Map(missing.map(([, name]) => [name, errorFor(name)]));
}

/** Neither a stylesheet nor a sound earns a mark, so a game can do without them. */
function isDispensable(path: string): boolean {
  return rules.STYLESHEET.test(path) || SOUND_FILE.test(path);
}

function compileOnce(sources: SourceFiles, path: string): Source {
  const read = sources.files.get(path) ?? (isDispensable(path) ? () => Buffer.of() : undefined);
  if (read === undefined) throw new Failure(`There is no ${path}.`);
  const result = compiled.get(read) ?? compileFile(path, read(), sources.onGuess !== undefined);
  compiled.set(read, result);
  return result;
}

function compileFile(path: string, bytes: Uint8Array, isStudents: boolean): Source {
  const result = compile(path, rules.STYLESHEET.test(path) ? new Uint8Array() : bytes, isStudents);
  const whole = result.code + (/\.json$/i.test(path) ? namedFields(path, bytes) : "");
  const code = isStudents ? withoutRepeats(whole) : whole;
  return { ...result, code, ...interfaceOf(code) };
}

/** As in Vite, each field of a JSON file is an export too. */
function namedFields(path: string, bytes: Uint8Array): string {
  let data: unknown;
  try {
    data = JSON.parse(decodeText(bytes));
  } catch (thrown) {
    throw new Failure(`${path} is not JSON: ${(thrown as Error).message}`);
  }
  return Object.entries(Array.isArray(data) ? {} : (Object(data) as object))
    .filter(([name]) => /^(?!default$)\w+$/.test(name))
    .map(
      ([name, value], n) =>
        `const $${n} = ${JSON.stringify(value)}; export { $${n} as "${name}" };`,
    )
    .join("");
}

/** The name by which Node imports a package, if it is allowed. */
function packageFor(specifier: string, extras: readonly string[]): string | undefined {
  const module = rules.fpTsModule(specifier, fpTsModules());
  if (module !== undefined) return `fp-ts/lib/${module}.js`;
  return [...rules.PACKAGES, ...extras].find((name) => name === specifier);
}
