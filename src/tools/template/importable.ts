import type TS from "typescript";
import { originOf, type Compiler } from "./compiler.ts";

/** How the file could import a definition. */
export interface Importable {
  readonly name: string;
  readonly specifier: string;
}

/** All that is exported by the modules that the file imports, and by those that they import. */
export function importablesOf(compiler: Compiler): ReadonlyMap<TS.Symbol, Importable> {
  const { ts, checker, file } = compiler;
  const importables = new Map<TS.Symbol, Importable>();
  const ownFiles = new Map([[file, "./"]]); // each with the specifier that reaches it
  for (const [importer, route] of ownFiles) {
    for (const literal of specifiersIn(compiler, importer)) {
      const module = checker.getSymbolAtLocation(literal);
      const source = module?.declarations?.find(ts.isSourceFile);
      if (module === undefined || source === file) continue;
      const isRelative = literal.text.startsWith(".");
      const specifier = isRelative ? follow(route, literal.text) : literal.text;
      if (isRelative && source && !ownFiles.has(source)) ownFiles.set(source, specifier);
      for (const exported of checker.getExportsOfModule(module)) {
        const origin = originOf(compiler, exported);
        if (!importables.has(origin)) importables.set(origin, { name: exported.name, specifier });
      }
    }
  }
  return importables;
}

function specifiersIn({ ts }: Compiler, file: TS.SourceFile): TS.StringLiteral[] {
  return file.statements
    .filter((statement) => ts.isImportDeclaration(statement) || ts.isExportDeclaration(statement))
    .flatMap(({ moduleSpecifier }) => moduleSpecifier ?? [])
    .filter(ts.isStringLiteral);
}

/** Where `specifier` leads, when it is written in the file that `route` leads to. */
function follow(route: string, specifier: string): string {
  const steps: string[] = [];
  for (const step of [...route.split("/").slice(0, -1), ...specifier.split("/")]) {
    if (step === ".." && steps.length > 0 && steps.at(-1) !== "..") steps.pop();
    else if (step !== ".") steps.push(step);
  }
  return (steps[0] === ".." ? steps : [".", ...steps]).join("/");
}
