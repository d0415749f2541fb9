import { readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { ROOT } from "./pages.ts";

/** One of the package's imports, such as big-bang-ts/testing. */
export interface EntryPoint {
  readonly specifier: string;
  readonly path: string;
}

export interface Export {
  readonly name: string;
  readonly isValue: boolean;
  readonly purpose: string;
  readonly examples: readonly string[];
}

const manifest = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));

/** The source file that an entry of `exports` leads to, under Node. */
function sourceOf(target): string {
  if (typeof target === "string") return target;
  return sourceOf(target["big-bang-source"] ?? target.node ?? target.default);
}

export const ENTRY_POINTS: EntryPoint[] = Object.entries(manifest.exports)
  .filter(([, target]) => typeof target === "object")
  .map(([subpath, target]) => ({
    specifier: manifest.name + subpath.slice(1),
    path: sourceOf(target).slice("./".length),
  }));

const { config } = ts.readConfigFile(join(ROOT, "tsconfig.json"), ts.sys.readFile);
const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, ROOT);

// Parsing the libraries is most of a program's cost, so each file is parsed once.
const parsed = new Map<string, ts.SourceFile | undefined>();
const host = ts.createCompilerHost(options);
const parse = host.getSourceFile;
host.getSourceFile = (name, ...rest) => {
  if (!parsed.has(name)) parsed.set(name, parse(name, ...rest));
  return parsed.get(name);
};

/** A program of these files, under the project's own settings. */
export function compile(files: readonly string[]): ts.Program {
  return ts.createProgram(
    files,
    { ...options, moduleDetection: ts.ModuleDetectionKind.Force },
    host,
  );
}

export function typeErrors(program: ts.Program, path: string): { line: number; message: string }[] {
  const file = program.getSourceFile(path);
  if (file === undefined) throw new Error(`${path} was not compiled`);
  return [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)].map(
    ({ start = 0, messageText }) => ({
      line: file.getLineAndCharacterOfPosition(start).line + 1,
      message: ts.flattenDiagnosticMessageText(messageText, "\n"),
    }),
  );
}

let library: ts.Program | undefined;

/** What an entry point exports, or undefined if its file is missing. */
export function exportsOf(entry: EntryPoint): Export[] | undefined {
  library ??= compile(ENTRY_POINTS.map(({ path }) => join(ROOT, path)));
  const checker = library.getTypeChecker();
  const file = library.getSourceFile(join(ROOT, entry.path));
  const module = file && checker.getSymbolAtLocation(file);
  if (module === undefined) return undefined;
  return checker.getExportsOfModule(module).map((exported) => {
    const isAlias = exported.flags & ts.SymbolFlags.Alias;
    const symbol = isAlias ? checker.getAliasedSymbol(exported) : exported;
    const isTypeOnly = exported.declarations?.some(ts.isTypeOnlyImportOrExportDeclaration);
    return {
      name: exported.name,
      isValue: (symbol.flags & ts.SymbolFlags.Value) !== 0 && !isTypeOnly,
      purpose: ts.displayPartsToString(symbol.getDocumentationComment(checker)),
      examples: symbol
        .getJsDocTags(checker)
        .filter((tag) => tag.name === "example")
        .map((tag) => ts.displayPartsToString(tag.text)),
    };
  });
}
