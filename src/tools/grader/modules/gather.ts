import type TS from "typescript";
import { fpTsModules } from "../../node/library.ts";
import { loadCompiler } from "../../node/peers.ts";
import * as rules from "../../project/imports.ts";
import * as library from "../../project/stand-in.ts";
import { decodeText } from "../../project/text.ts";
import { Failure } from "../rubric/failure.ts";
import { compile, type Compiled } from "./compile.ts";
import type { CompiledFile } from "./evaluate.ts";

/** Files that may import one another. A path is relative, with forward slashes. */
export interface SourceFiles {
  readonly files: ReadonlyMap<string, () => Uint8Array>;
  /** What errors call a file, and its `import.meta.url`. */
  readonly identify: (path: string) => Pick<CompiledFile, "name" | "url">;
}

const ts = loadCompiler();

/** Each file is compiled once, however many times it is gathered. */
const compiled = new WeakMap<() => Uint8Array, Compiled>();

/** Compiles a file and all that it imports. `extras` are packages that a program itself may not have. */
export function gather(
  sources: SourceFiles,
  entry: string,
  extras: readonly string[] = [],
): readonly CompiledFile[] {
  const [paths, known] = [[entry], [...sources.files.keys()]];
  const modules: CompiledFile[] = [];

  function targetOf(specifier: string, from: string): number | string | undefined {
    if (!specifier.startsWith(".")) return packageFor(specifier, extras);
    const path = rules.importedFile(specifier, from, known);
    if (path === undefined) return undefined;
    return paths.includes(path) ? paths.indexOf(path) : paths.push(path) - 1;
  }

  for (const path of paths) {
    const { code, imports, lazyImports } = compileOnce(sources, path);
    const links = [...imports, ...lazyImports].flatMap((specifier) => {
      const target = targetOf(specifier, path);
      if (target !== undefined) return [[specifier, target] as const];
      if (!imports.includes(specifier)) return [];
      throw new Failure(`${path}: ${rules.missingImport(specifier, known).message}`);
    });
    modules.push({ ...sources.identify(path), code, imports: links });
  }
  return modules;
}

function compileOnce(sources: SourceFiles, path: string): Compiled {
  const read = sources.files.get(path);
  if (read === undefined) throw new Failure(`There is no ${path}.`);
  const result = compiled.get(read) ?? compileFile(path, read());
  compiled.set(read, result);
  return result;
}

function compileFile(path: string, bytes: Uint8Array): Compiled {
  const result = compile(path, rules.STYLESHEET.test(path) ? new Uint8Array() : bytes);
  if (path.endsWith(".json")) return { ...result, code: result.code + namedFields(bytes) };
  const { statements } = ts.createSourceFile(path, result.code, ts.ScriptTarget.Latest);
  const missing = statements.flatMap(namesFromLibrary).find((name) => !(name in library));
  if (missing === undefined) return result;
  throw new Failure(`${path}: ${rules.missingExport("big-bang-ts", missing, library).message}`);
}

/** As in Vite, each field of a JSON file is an export too. */
function namedFields(bytes: Uint8Array): string {
  const data: unknown = JSON.parse(decodeText(bytes));
  return Object.entries(Array.isArray(data) ? {} : (Object(data) as object))
    .filter(([name]) => /^(?!default$)\w+$/.test(name))
    .map(
      ([name, value], n) =>
        `const $${n} = ${JSON.stringify(value)}; export { $${n} as "${name}" };`,
    )
    .join("");
}

function namesFromLibrary(node: TS.Statement): readonly string[] {
  if (!ts.isImportDeclaration(node)) return [];
  const names = node.importClause?.namedBindings;
  const isOurs = (node.moduleSpecifier as TS.StringLiteral).text === "big-bang-ts";
  if (!isOurs || names === undefined || !ts.isNamedImports(names)) return [];
  return names.elements.map((each) => (each.propertyName ?? each.name).text);
}

/** The name by which Node imports a package, if it is allowed. */
function packageFor(specifier: string, extras: readonly string[]): string | undefined {
  const module = rules.fpTsModule(specifier, fpTsModules());
  if (module !== undefined) return `fp-ts/lib/${module}.js`;
  return [...rules.PACKAGES, ...extras].find((name) => name === specifier);
}
