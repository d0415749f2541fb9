// What a name stands for, from one file's syntax alone: asking the type checker would slow every run.
import type TS from "typescript";
import type { Reference } from "./map.ts";

type Import = Exclude<Reference, number>;

/** The calls that are checks, by the package that exports them. */
const CHECKS: Readonly<Record<string, readonly string[]>> = {
  "big-bang-ts": ["checkExpect", "checkWithin", "checkError", "checkSatisfied"],
  "big-bang-ts/testing": ["checkProgram"],
  "fast-check": ["assert"],
};

/** The calls that start a game, likewise. */
const STARTS: typeof CHECKS = {
  "big-bang-ts": ["bigBang", "animate"],
  "big-bang-ts/together": ["playTogether"],
};

export interface Names {
  /** The variable, parameter, function or import that an identifier means. */
  readonly declarationOf: (name: TS.Identifier) => TS.Node | undefined;
  /** The export that `name` or `module.name` means, if it is imported. */
  readonly importOf: (node: TS.Node) => Import | undefined;
  readonly isCheck: (node: TS.Node) => boolean;
  readonly startsGame: (node: TS.Node) => boolean;
}

export function createNames(ts: typeof TS): Names {
  const scopes = new Map<TS.Node, ReadonlyMap<string, TS.Node>>();

  /** The names that a node declares for the code within it. */
  function declaredIn(scope: TS.Node): ReadonlyMap<string, TS.Node> {
    const found = new Map<string, TS.Node>();
    function bind(name: TS.BindingName, declaration: TS.Node): void {
      if (ts.isIdentifier(name)) found.set(name.text, declaration);
      else for (const it of name.elements) if (ts.isBindingElement(it)) bind(it.name, declaration);
    }
    function visit(node: TS.Node): void {
      if (ts.isVariableDeclaration(node) || ts.isParameter(node)) bind(node.name, node);
      else if (ts.isImportSpecifier(node) || ts.isNamespaceImport(node)) bind(node.name, node);
      else if (ts.isFunctionDeclaration(node) && node.name) bind(node.name, node);
      else if (ts.isVariableStatement(node)) visit(node.declarationList);
      else if (ts.isVariableDeclarationList(node)) node.declarations.forEach(visit);
      else if (ts.isImportDeclaration(node) && node.importClause) {
        const { name, namedBindings } = node.importClause;
        if (name) bind(name, node.importClause);
        if (namedBindings && ts.isNamedImports(namedBindings))
          namedBindings.elements.forEach(visit);
        else if (namedBindings) visit(namedBindings);
      }
    }
    ts.forEachChild(scope, visit);
    return found;
  }

  function declarationOf(name: TS.Identifier): TS.Node | undefined {
    for (let scope: TS.Node = name; !ts.isSourceFile(scope);) {
      scope = scope.parent;
      if (!scopes.has(scope)) scopes.set(scope, declaredIn(scope));
      const found = scopes.get(scope)?.get(name.text);
      if (found !== undefined) return found;
    }
    return undefined;
  }

  function importOf(node: TS.Node): Import | undefined {
    if (ts.isPropertyAccessExpression(node)) {
      const whole = ts.isIdentifier(node.expression) ? importOf(node.expression) : undefined;
      // A package's default export, as in `fc.assert`, is the package itself.
      const isModule =
        whole?.name === "*" || (whole?.name === "default" && !whole.specifier.startsWith("."));
      return isModule ? { specifier: whole.specifier, name: node.name.text } : undefined;
    }
    const declaration = ts.isIdentifier(node) ? declarationOf(node) : undefined;
    const from = ts.findAncestor(declaration, ts.isImportDeclaration)?.moduleSpecifier;
    if (declaration === undefined || from === undefined || !ts.isStringLiteral(from))
      return undefined;
    const name = ts.isImportSpecifier(declaration)
      ? (declaration.propertyName ?? declaration.name).text
      : ts.isNamespaceImport(declaration)
        ? "*"
        : "default";
    return { specifier: from.text, name };
  }

  const calleeOf = (node: TS.Node): Import | undefined =>
    ts.isCallExpression(node) ? importOf(node.expression) : undefined;

  function isCallOf(table: typeof CHECKS, node: TS.Node): boolean {
    const { specifier = "", name = "" } = calleeOf(node) ?? {};
    return Object.hasOwn(table, specifier) && table[specifier]?.includes(name) === true;
  }

  return {
    declarationOf,
    importOf,
    isCheck: (node) => isCallOf(CHECKS, node),
    startsGame: (node) => isCallOf(STARTS, node),
  };
}
