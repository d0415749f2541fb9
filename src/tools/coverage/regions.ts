// Divides a file into regions, and notes which constants each one names.
import type TS from "typescript";
import type { CoverageMap, Reference, Region } from "./map.ts";
import { createNames } from "./names.ts";
import { holds, isBody, isBranch, isDefinition, isInert, mayLeave, sourceOf } from "./syntax.ts";

/** A file's map, and the index of the region that starts at each of these nodes. */
export interface Division {
  readonly map: CoverageMap;
  /** A function's body, or a branch. */
  readonly entries: ReadonlyMap<TS.Node, number>;
  /** The first statement of a `case`, or after a statement that may leave. */
  readonly sequels: ReadonlyMap<TS.Node, number>;
  readonly constants: ReadonlyMap<TS.Node, number>;
  readonly checks: ReadonlyMap<TS.Node, number>;
}

/** Where the walk stands. */
interface Context {
  readonly region: number | undefined;
  readonly owner: string;
  /** Should a check reach what is here? Not outside every function, nor in a check. */
  readonly isCounted: boolean;
  readonly isInCheck: boolean;
}

/** The text before `start` is not the student's. It is passed over, and offsets count from there. */
export function divide(ts: typeof TS, source: TS.SourceFile, start: number): Division {
  const names = createNames(ts);
  const regions: (Region & { readonly uses: Reference[] })[] = [];
  const nodeMap = (): Map<TS.Node, number> => new Map();
  const [entries, sequels, constants, checks] = [nodeMap(), nodeMap(), nodeMap(), nodeMap()];
  const kept = keptValues();
  /** Resolved at the end, since a function may name a constant that is defined below it. */
  const mentions: (readonly [region: number, name: TS.Node])[] = [];

  /** The values of the file's constants, and of the local names of a function that holds checks. */
  function keptValues(): ReadonlySet<TS.Node | undefined> {
    const found = new Set<TS.Node | undefined>();
    function search(node: TS.Node, keeps: boolean): void {
      if (keeps && (ts.isVariableDeclaration(node) || ts.isParameter(node)))
        found.add(sourceOf(ts, node));
      if (ts.isExportAssignment(node) && !isDefinition(ts, node.expression))
        found.add(node.expression);
      const keepsWithin = ts.isFunctionLike(node) ? calls(node, names.isCheck) : keeps;
      ts.forEachChild(node, (child) => search(child, keepsWithin));
    }
    search(source, true);
    return found;
  }

  function calls(definition: TS.Node, test: (node: TS.Node) => boolean): boolean {
    return ts.forEachChild(definition, (child) => holds(ts, child, test)) === true;
  }

  function open(
    starts: Map<TS.Node, number>,
    kind: Region["kind"],
    nodes: readonly [TS.Node, TS.Node],
    around: Context,
  ): Context {
    const [first, last] = nodes;
    const inside = ts.isBlock(first) && first === last ? first.statements : [];
    starts.set(first, regions.length);
    regions.push({
      kind: around.isCounted ? kind : "support",
      from: (inside[0] ?? first).getStart(source) - start,
      to: (inside.at(-1) ?? last).end - start,
      owner: around.owner,
      parent: around.region,
      uses: [],
    });
    return { ...around, region: regions.length - 1 };
  }

  function visit(node: TS.Node, around: Context): void {
    if (ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node)) return;
    let context = around;
    if (isBranch(ts, node)) context = open(entries, "branch", [node, node], context);
    if (kept.has(node)) context = open(constants, "support", [node, node], context);
    if (names.isCheck(node)) {
      context = open(checks, "support", [node, node], {
        ...context,
        owner: names.importOf((node as TS.CallExpression).expression)?.name ?? "",
        isCounted: false,
        isInCheck: true,
      });
    }
    if (context.region !== undefined && isMention(node)) mentions.push([context.region, node]);
    if (ts.isFunctionLike(node)) visitFunction(node, context);
    else if (ts.isBlock(node)) visitStatements(node.statements, false, context);
    else if (ts.isCaseClause(node) || ts.isDefaultClause(node)) {
      if (ts.isCaseClause(node)) visit(node.expression, context);
      visitStatements(node.statements, true, context);
    } else ts.forEachChild(node, (child) => visit(child, context));
  }

  function visitFunction(node: TS.SignatureDeclaration, around: Context): void {
    const body = ts.forEachChild(node, (child) => (isBody(ts, child) ? child : undefined));
    if (body === undefined) return;
    const name = ts.getNameOfDeclaration(node);
    const isInCheck = around.isInCheck || calls(node, names.isCheck);
    const context = open(entries, name || !around.isCounted ? "function" : "branch", [body, body], {
      region: around.region,
      owner: name?.getText(source) ?? around.owner,
      isCounted: !isInCheck && !calls(node, names.startsGame),
      isInCheck,
    });
    for (const part of [...node.parameters, body]) visit(part, context);
  }

  function visitStatements(
    statements: readonly TS.Statement[],
    isCase: boolean,
    around: Context,
  ): void {
    const active = statements.filter((statement) => !isInert(ts, statement));
    let [context, mayBeSkipped] = [around, isCase];
    for (const statement of statements) if (isInert(ts, statement)) visit(statement, around);
    for (const statement of active) {
      if (mayBeSkipped)
        context = open(sequels, "branch", [statement, active.at(-1) ?? statement], context);
      visit(statement, context);
      mayBeSkipped = mayLeave(ts, statement);
    }
  }

  /** Might this read a constant? The `x` of `posn.x` or of `{ x: 1 }` does not. */
  function isMention(node: TS.Node): boolean {
    if (!ts.isIdentifier(node)) return ts.isPropertyAccessExpression(node);
    const { name, propertyName } = node.parent as Partial<TS.BindingElement>;
    return (
      ts.isShorthandPropertyAssignment(node.parent) || (name !== node && propertyName !== node)
    );
  }

  function referenceOf(node: TS.Node): Reference | undefined {
    const imported = names.importOf(node);
    if (imported !== undefined) return imported.specifier.startsWith(".") ? imported : undefined;
    const declaration = ts.isIdentifier(node) ? names.declarationOf(node) : undefined;
    const value = declaration && sourceOf(ts, declaration);
    return value && constants.get(value);
  }

  function exportsOf(node: TS.Node): readonly (readonly [string, Reference | undefined])[] {
    if (ts.isExportAssignment(node)) return [["default", constants.get(node.expression)]];
    if (ts.isVariableStatement(node)) {
      const isExported = node.modifiers?.some(({ kind }) => kind === ts.SyntaxKind.ExportKeyword);
      return isExported ? node.declarationList.declarations.flatMap(exportsOf) : [];
    }
    if (ts.isVariableDeclaration(node) || ts.isBindingElement(node)) {
      const { name } = node;
      return ts.isIdentifier(name)
        ? [[name.text, referenceOf(name)]]
        : [...name.elements].flatMap(exportsOf);
    }
    if (
      !ts.isExportDeclaration(node) ||
      !node.exportClause ||
      !ts.isNamedExports(node.exportClause)
    )
      return [];
    const specifier = specifierOf(node);
    return node.exportClause.elements.map(({ name, propertyName = name }) => [
      name.text,
      specifier === undefined ? referenceOf(propertyName) : { specifier, name: propertyName.text },
    ]);
  }

  function specifierOf({ moduleSpecifier }: TS.ExportDeclaration): string | undefined {
    return moduleSpecifier && ts.isStringLiteral(moduleSpecifier)
      ? moduleSpecifier.text
      : undefined;
  }

  const own = source.statements.filter((statement) => statement.end > start);
  for (const statement of own) {
    visit(statement, { region: undefined, owner: "", isCounted: false, isInCheck: false });
  }
  for (const [region, name] of mentions) {
    const reference = referenceOf(name);
    if (reference !== undefined) regions[region]?.uses.push(reference);
  }
  const map: CoverageMap = {
    regions,
    exports: own
      .flatMap(exportsOf)
      .flatMap(([name, it]) => (it === undefined ? [] : [[name, it] as const])),
    passesOn: own
      .filter(ts.isExportDeclaration)
      .flatMap((it) => (it.exportClause ? [] : (specifierOf(it) ?? []))),
  };
  return { map, entries, sequels, constants, checks };
}
