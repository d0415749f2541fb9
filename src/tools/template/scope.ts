import type TS from "typescript";
import { originOf, type Compiler } from "./compiler.ts";
import { importablesOf } from "./importable.ts";
import { claim } from "./names.ts";

/** The names that code at the end of the file can use. */
export interface Scope {
  /** The types that the file has or could import, by name. */
  readonly types: ReadonlyMap<string, TS.Symbol>;
  /** A name for a definition, imported if need be. There is none for another file's private one. */
  readonly nameOf: (definition: TS.Symbol, use: "type" | "value") => string | undefined;
  /** A name for a new function, which clashes with nothing. */
  readonly newName: (wanted: string) => string;
  /** Does this definition come from big-bang-ts? */
  readonly isFromLibrary: (definition: TS.Symbol) => boolean;
  /** The imports that this code needs. */
  readonly importsFor: (code: string) => readonly string[];
}

export function createScope(compiler: Compiler): Scope {
  const { ts, checker, file } = compiler;
  const { Alias, Namespace, Type, Value } = ts.SymbolFlags;
  const locals = checker
    .getSymbolsInScope(file, Alias | Namespace | Type | Value)
    .filter((symbol) => symbol.declarations?.some((node) => node.getSourceFile() === file));
  const taken = new Set(locals.map(({ name }) => name));
  const importables = importablesOf(compiler);
  const names = { type: new Map<TS.Symbol, string>(), value: new Map<TS.Symbol, string>() };
  const imports = new Map<string, Import>();

  for (const local of locals) {
    const origin = originOf(compiler, local);
    names.type.set(origin, local.name);
    if (!local.declarations?.some(ts.isTypeOnlyImportDeclaration)) {
      names.value.set(origin, local.name);
    }
  }

  function nameOf(definition: TS.Symbol, use: "type" | "value"): string | undefined {
    const importable = importables.get(definition);
    if (importable !== undefined && !names[use].has(definition)) {
      const name = claim(taken, definition.name === "default" ? "Data" : definition.name);
      const binding = name === importable.name ? name : `${importable.name} as ${name}`;
      const keyword = definition.flags & ts.SymbolFlags.Enum ? "import" : "import type";
      imports.set(name, { keyword, binding, specifier: importable.specifier });
      names.value.set(definition, name);
      if (!names.type.has(definition)) names.type.set(definition, name);
    }
    return names[use].get(definition);
  }

  const candidates = [
    ...[...importables].map(([origin, { name }]) => [name, origin] as const).reverse(),
    ...locals.map((local) => [local.name, originOf(compiler, local)] as const), // the last one wins
  ];

  return {
    types: new Map(
      candidates.filter(([, origin]) => origin.flags & Type || checker.isUnknownSymbol(origin)),
    ),
    nameOf,
    newName: (wanted) => claim(taken, wanted),
    isFromLibrary: (definition) => importables.get(definition)?.specifier === "big-bang-ts",
    importsFor(code) {
      const words = new Set(code.match(/[\p{ID_Continue}$]+/gu));
      return importLines([...imports].filter(([name]) => words.has(name)).map(([, it]) => it));
    },
  };
}

interface Import {
  readonly keyword: "import" | "import type";
  readonly binding: string;
  readonly specifier: string;
}

/** One statement for each module. */
function importLines(imports: readonly Import[]): readonly string[] {
  const lines = imports.map(({ keyword, specifier }) => {
    const alike = imports.filter((it) => it.keyword === keyword && it.specifier === specifier);
    const bindings = alike.map(({ binding }) => binding).join(", ");
    return `${keyword} { ${bindings} } from ${JSON.stringify(specifier)};`;
  });
  return [...new Set(lines)];
}

/** What every part of the work needs. */
export interface Context extends Compiler {
  readonly scope: Scope;
}
