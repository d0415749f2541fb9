// Which definition each name in a student's code refers to.
import ts from "typescript";

export type FunctionNode = ts.FunctionLikeDeclaration & { readonly body: ts.ConciseBody };

const CHECK = /^check(Expect|Within|Error|Satisfied)$/;

export function isFunction(node: ts.Node): node is FunctionNode {
  return ts.isFunctionLike(node) && "body" in node && node.body !== undefined;
}

/** Is this a call of `checkExpect` or the like, under whatever name it was imported? */
export function isCheck(node: ts.Node): node is ts.CallExpression {
  if (!ts.isCallExpression(node)) return false;
  const callee = node.expression;
  if (ts.isPropertyAccessExpression(callee)) return CHECK.test(callee.name.text);
  return ts.isIdentifier(callee) && CHECK.test(importedName(callee));
}

function importedName(name: ts.Identifier): string {
  for (const statement of name.getSourceFile().statements) {
    const list = ts.isImportDeclaration(statement) && statement.importClause?.namedBindings;
    if (!list || !ts.isNamedImports(list)) continue;
    const found = list.elements.find((it) => it.name.text === name.text);
    if (found !== undefined) return (found.propertyName ?? name).text;
  }
  return name.text;
}

/** What a function or a check is called, both in its compiled code and in its file's outline. */
export function idOf(node: ts.Node, preludeLength: number): string {
  const file = node.getSourceFile().fileName.replace(/[^\w./-]/g, "_");
  return `${file}:${node.getStart() - preludeLength}:${node.getWidth()}`;
}

export function namesIn(pattern: ts.BindingName): readonly string[] {
  if (ts.isIdentifier(pattern)) return [pattern.text];
  return pattern.elements.flatMap((it) => (ts.isBindingElement(it) ? namesIn(it.name) : []));
}

export function parametersOf(node: ts.Node): readonly ts.ParameterDeclaration[] {
  if (!isFunction(node)) return [];
  return node.parameters.filter(({ name }) => !ts.isIdentifier(name) || name.text !== "this");
}

export function parameterNames(node: ts.Node): readonly string[] {
  return parametersOf(node).flatMap(({ name }) => namesIn(name));
}

/** The statements, or the head of a loop, whose definitions belong to this node. */
export function definersIn(node: ts.Node): readonly ts.Node[] {
  const opened = (it: ts.Node): ts.Node => (ts.isVariableStatement(it) ? it.declarationList : it);
  if (ts.isBlock(node) || ts.isSourceFile(node)) return node.statements.map(opened);
  if (ts.isCaseBlock(node)) return node.clauses.flatMap((it) => it.statements.map(opened));
  const isFor = ts.isForStatement(node) || ts.isForOfStatement(node) || ts.isForInStatement(node);
  return isFor && node.initializer ? [node.initializer] : [];
}

export function namesDefinedBy(node: ts.Node): readonly string[] {
  if (ts.isVariableDeclarationList(node))
    return node.declarations.flatMap((it) => namesIn(it.name));
  const isNamed =
    ts.isFunctionDeclaration(node) || ts.isClassDeclaration(node) || ts.isEnumDeclaration(node);
  return isNamed && node.name ? [node.name.text] : [];
}

export function isVar(node: ts.Node): boolean {
  return ts.isVariableDeclarationList(node) && !(node.flags & ts.NodeFlags.BlockScoped);
}

/** The nodes inside this one that pass the test, leaving out types. */
export function findAll(root: ts.Node, test: (node: ts.Node) => boolean): readonly ts.Node[] {
  const found: ts.Node[] = [];
  root.forEachChild(function visit(node) {
    if (test(node)) found.push(node);
    if (!ts.isTypeNode(node)) node.forEachChild(visit);
  });
  return found;
}

const defined = new WeakMap<ts.Node, readonly string[]>();

function namesOf(node: ts.Node): readonly string[] {
  const known = defined.get(node);
  if (known !== undefined) return known;
  const names = [...parameterNames(node), ...definersIn(node).flatMap(namesDefinedBy)];
  if (isFunction(node)) {
    const isOwnVar = (it: ts.Node): boolean =>
      isVar(it) && ts.findAncestor(it, isFunction) === node;
    names.push(...findAll(node, isOwnVar).flatMap(namesDefinedBy));
    if (!ts.isArrowFunction(node)) names.push("this");
  }
  if (ts.isClassLike(node)) names.push("this");
  if ((ts.isFunctionExpression(node) || ts.isClassExpression(node)) && node.name) {
    names.push(node.name.text);
  }
  if (ts.isCatchClause(node) && node.variableDeclaration) {
    names.push(...namesIn(node.variableDeclaration.name));
  }
  defined.set(node, names);
  return names;
}

function nameOf(use: ts.Node): string {
  return ts.isIdentifier(use) ? use.text : "this";
}

function isUse(node: ts.Node): boolean {
  if (!ts.isIdentifier(node)) return node.kind === ts.SyntaxKind.ThisKeyword;
  const parent = node.parent as ts.Node & { name?: ts.Node; propertyName?: ts.Node };
  const isLabel = parent.name === node || parent.propertyName === node;
  return !isLabel || ts.isShorthandPropertyAssignment(parent);
}

function definerOf(use: ts.Node): ts.Node | undefined {
  return ts.findAncestor(use, (it) => namesOf(it).includes(nameOf(use)));
}

/** Is the name that is used here defined outside this node? */
export function isFromOutside(use: ts.Node, node: ts.Node): boolean {
  const definer = definerOf(use);
  return definer === undefined || !ts.findAncestor(definer, (it) => it === node);
}

/** What a function or a check uses beside its parameters, its own definitions and the top level. */
export function capturedBy(node: ts.Node): readonly string[] {
  if (ts.isFunctionDeclaration(node) && ts.isSourceFile(node.parent)) {
    return findAll(node, (it) => it.kind === ts.SyntaxKind.ThisKeyword).length > 0 ? ["this"] : [];
  }
  const own = parameterNames(node);
  const uses = findAll(node, isUse).filter((use) => {
    const definer = definerOf(use);
    if (definer === undefined || ts.isSourceFile(definer)) return false;
    return definer === node ? !own.includes(nameOf(use)) : isFromOutside(use, node);
  });
  return [...new Set(uses.map(nameOf))];
}
