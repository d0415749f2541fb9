// What a rule is, and the questions about code that several rules ask.
import type TS from "typescript";
import { membersOf, type Compiler } from "../template/compiler.ts";

export interface Finding {
  readonly at: TS.Node;
  readonly message: string;
  readonly replacement?: string;
}

/** A rule is shown every node of a file, and says what is wrong with that one, if anything is. */
export type Rule = (compiler: Compiler, node: TS.Node) => Finding | readonly Finding[] | undefined;

/** A function that the recipe applies to: one at the top of a file. */
export interface Designed {
  readonly name: string;
  readonly node: TS.FunctionLikeDeclaration;
  /** The function itself, or the constant that it is the value of. */
  readonly declaration: TS.Node;
  readonly statement: TS.Node;
  /** Where to point: its name, rather than the whole of it. */
  readonly label: TS.Node;
}

/** A node and all that is in it, each before its parts. A long sum is too deep for recursion. */
export function nodesIn(root: TS.Node): readonly TS.Node[] {
  const [found, waiting]: [TS.Node[], TS.Node[]] = [[], [root]];
  for (let node = waiting.pop(); node !== undefined; node = waiting.pop()) {
    found.push(node);
    const parts: TS.Node[] = [];
    node.forEachChild((part) => void parts.push(part));
    for (const part of parts.reverse()) waiting.push(part);
  }
  return found;
}

/** The function that this node is, if the recipe applies to it. */
export function asDesigned(compiler: Compiler, node: TS.Node): Designed | undefined {
  const { ts } = compiler;
  if (!isFunction(compiler, node)) return undefined;
  const holder = holderOf(compiler, node);
  const declaration = ts.isVariableDeclaration(holder) ? holder : node;
  const defining = ts.isExportAssignment(holder) ? holder : declaration;
  const statement = ts.isVariableDeclaration(holder) ? holder.parent.parent : defining;
  if (!ts.isSourceFile(statement.parent)) return undefined;
  const name = declaration.name && ts.isIdentifier(declaration.name) ? declaration.name : undefined;
  return { name: name?.text ?? "this function", node, declaration, statement, label: name ?? node };
}

/** Is this a function or a method, with a body? */
export function isFunction({ ts }: Compiler, node: TS.Node): node is TS.FunctionLikeDeclaration {
  return ts.isFunctionLike(node) && "body" in node && node.body !== undefined;
}

/** An expression without the parentheses round it. */
export function bare(compiler: Compiler, node: TS.Node): TS.Node {
  return compiler.ts.isParenthesizedExpression(node) ? bare(compiler, node.expression) : node;
}

/** What a node is a part of, beyond any parentheses. */
export function holderOf(compiler: Compiler, { parent }: TS.Node): TS.Node {
  return compiler.ts.isParenthesizedExpression(parent) ? holderOf(compiler, parent) : parent;
}

/** What a name stands for. In `{ x }` that is the constant, and not the field. */
export function symbolOf({ ts, checker }: Compiler, name: TS.Node): TS.Symbol | undefined {
  return ts.isShorthandPropertyAssignment(name.parent)
    ? checker.getShorthandAssignmentValueSymbol(name.parent)
    : checker.getSymbolAtLocation(name);
}

/** Where its own file defines or imports this name. There is no such place for `Math`. */
export function declarationOf(compiler: Compiler, name: TS.Node): TS.Declaration | undefined {
  if (!compiler.ts.isIdentifier(name)) return undefined;
  const file = name.getSourceFile();
  return symbolOf(compiler, name)?.declarations?.find((each) => each.getSourceFile() === file);
}

/** The parameter or the variable that a name is, or was taken out of as in `{ x, y }`. */
export function bindingOf(compiler: Compiler, name: TS.Node): TS.Node | undefined {
  const { ts } = compiler;
  const declaration = declarationOf(compiler, name);
  const isPart = declaration !== undefined && ts.isBindingElement(declaration);
  return isPart ? ts.walkUpBindingElementsAndPatterns(declaration) : declaration;
}

/** What is written here, or else what this file defines the name that is written here to be. */
export function valueBehind(compiler: Compiler, value: TS.Node): TS.Node {
  const defined = declarationOf(compiler, bare(compiler, value)) ?? value;
  const initial = compiler.ts.isVariableDeclaration(defined) ? defined.initializer : undefined;
  return bare(compiler, initial ?? defined);
}

/** Each type that a value may have. */
export function typesOf(compiler: Compiler, value: TS.Node): readonly TS.Type[] {
  const type = compiler.checker.getTypeAtLocation(value);
  return membersOf(compiler, compiler.checker.getBaseConstraintOfType(type) ?? type);
}

export function isAccess({ ts }: Compiler, node: TS.Node): node is TS.AccessExpression {
  return ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node);
}

/** The `x` of `point.x`, `point["x"]`, `{ x: 1 }` and `const { x } = point`. */
export function fieldNameOf({ ts }: Compiler, node: TS.Node): string | undefined {
  if (ts.isPropertyAccessExpression(node)) return node.name.text;
  if (ts.isElementAccessExpression(node)) {
    return ts.isStringLiteral(node.argumentExpression) ? node.argumentExpression.text : undefined;
  }
  if (!ts.isObjectLiteralExpression(node.parent) && !ts.isObjectBindingPattern(node.parent)) return;
  const { propertyName, name: own } = node as Partial<TS.BindingElement>;
  const name = propertyName ?? own;
  return name && (ts.isIdentifier(name) || ts.isStringLiteral(name)) ? name.text : undefined;
}

/** The value of a record's field, in each of `x: 1`, `x` and `x() {…}`. */
export function valueOfField({ ts }: Compiler, field: TS.Node): TS.Node {
  if (ts.isPropertyAssignment(field)) return field.initializer;
  return ts.isShorthandPropertyAssignment(field) ? field.name : field;
}

/** The parts of a call such as `list.includes(item)`. */
export function asMethodCall(
  compiler: Compiler,
  node: TS.Node,
): { object: TS.Node; method: string; args: readonly TS.Expression[] } | undefined {
  if (!compiler.ts.isCallExpression(node)) return undefined;
  const callee = node.expression;
  if (!compiler.ts.isPropertyAccessExpression(callee)) return undefined;
  const object = bare(compiler, callee.expression);
  return { object, method: callee.name.text, args: node.arguments };
}

/** Is this `===`, `!==`, `==` or `!=`, with its two sides? */
export function isComparison({ ts }: Compiler, node: TS.Node): node is TS.BinaryExpression {
  return ts.isBinaryExpression(node) && /^[!=]==?$/.test(node.operatorToken.getText());
}

/** Code to quote in a message, or else a word to stand for it if it is long. */
export function quoted(node: TS.Node, word: string): string {
  const code = node.getText();
  return /^.{1,30}$/.test(code) ? code : word;
}
