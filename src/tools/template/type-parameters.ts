import type TS from "typescript";
import type { Context } from "./scope.ts";
import { spellType } from "./spelling.ts";

/** The type parameters of a generic definition, as a function over it declares them. */
export interface TypeParameters {
  readonly names: readonly string[];
  readonly declaration: string; // as in "<T extends Posn>"
}

export function typeParametersOf(context: Context, definition: TS.Symbol): TypeParameters {
  const { ts, checker, file } = context;
  const parameters =
    definition.declarations?.find(
      (node) =>
        ts.isTypeAliasDeclaration(node) ||
        ts.isInterfaceDeclaration(node) ||
        ts.isClassDeclaration(node),
    )?.typeParameters ?? [];
  const declarations = parameters.map(({ name, constraint }) => {
    if (constraint === undefined) return name.text;
    const isNear = constraint.getSourceFile() === file;
    const spelling = isNear
      ? undefined
      : spellType(context, checker.getTypeFromTypeNode(constraint));
    return `${name.text} extends ${spelling ?? constraint.getText()}`;
  });
  return {
    names: parameters.map(({ name }) => name.text),
    declaration: `<${declarations.join(", ")}>`,
  };
}
