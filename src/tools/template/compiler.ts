import type TS from "typescript";

/** The compiler is handed in, since beside TypeScript 7 it is not the package `typescript`. */
export interface Compiler {
  readonly ts: typeof TS;
  readonly program: TS.Program;
  readonly checker: TS.TypeChecker;
  /** The file that the template is for. */
  readonly file: TS.SourceFile;
}

/** The declaration that a name stands for, however often it was imported and exported. */
export function originOf({ ts, checker }: Compiler, symbol: TS.Symbol): TS.Symbol {
  const exported = checker.getExportSymbolOfSymbol(symbol);
  return exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
}

/** The data definition that gives this type its name. The language's own, like `Partial`, are not. */
export function definitionOf(compiler: Compiler, type: TS.Type): TS.Symbol | undefined {
  const { Class, Enum, Interface, TypeAlias } = compiler.ts.SymbolFlags;
  const symbol = type.aliasSymbol ?? type.getSymbol();
  const isNamed = symbol !== undefined && symbol.flags & (Class | Enum | Interface | TypeAlias);
  return isNamed && !isBuiltIn(compiler, symbol) ? symbol : undefined;
}

export function isBuiltIn({ program }: Compiler, symbol: TS.Symbol): boolean {
  const files = (symbol.declarations ?? []).map((declaration) => declaration.getSourceFile());
  return files.some((file) => program.isSourceFileDefaultLibrary(file));
}

/** The types between the angle brackets of `Pair<number, string>`. */
export function typeArgumentsOf({ checker }: Compiler, type: TS.Type): readonly TS.Type[] {
  if (type.aliasSymbol !== undefined) return type.aliasTypeArguments ?? [];
  const { target } = type as Partial<TS.TypeReference>;
  const count = target?.typeParameters?.length ?? 0; // the compiler adds one more, for `this`
  return count === 0 ? [] : checker.getTypeArguments(type as TS.TypeReference).slice(0, count);
}

/** The alternatives of a union, or else the type alone. */
export function membersOf({ checker }: Compiler, type: TS.Type): readonly TS.Type[] {
  // An intersection of unions holds impossible pairs until something looks at them.
  const isImpossible = (member: TS.Type): boolean =>
    member.isIntersection() && checker.typeToString(member) === "never";
  return type.isUnion() ? type.types.filter((member) => !isImpossible(member)) : [type];
}

/** Does the type, or any part of an intersection, have one of these flags? */
export function hasFlag(type: TS.Type, flags: number): boolean {
  return (type.isIntersection() ? type.types : [type]).some((part) => part.flags & flags);
}
