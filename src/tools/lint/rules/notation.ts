import type TS from "typescript";
import type { Compiler } from "../../template/compiler.ts";
import { asMethodCall, nodesIn, quoted, typesOf, type Finding, type Rule } from "../syntax.ts";

/** The methods of a list that make their answer from those of a function. */
const COLLECTING_METHODS = /^(map|flatMap|reduce|reduceRight)$/;

/** What shows that a statement works on bits, and so means its `^`. */
const BITS = /<<|>>|\b0[xb]|[^&]&[^&]|\bimul\b/i;

/** Refuses what is legal, but means one thing in algebra or Python and another here. */
export const notation: Rule = (compiler, node) => {
  const { ts } = compiler;
  if (ts.isStringLiteral(node)) return plainQuotes(compiler, node);
  if (ts.isElementAccessExpression(node)) return beyondTheEnds(compiler, node);
  if (ts.isForInStatement(node)) return loopOverPlaces(compiler, node);
  if (ts.isArrowFunction(node)) return lostAnswer(compiler, node);
  if (!ts.isBinaryExpression(node)) return sortedAsText(compiler, node);
  const operator = node.operatorToken.kind;
  if (operator === ts.SyntaxKind.CaretToken) return power(compiler, node);
  return operator === ts.SyntaxKind.InKeyword ? membership(compiler, node) : undefined;
};

/** `"Score: ${n}"`. */
function plainQuotes({ ts }: Compiler, node: TS.StringLiteral): Finding | undefined {
  const inside = node.getText().slice(1, -1);
  const hole = /\$\{[^{}]+\}/.exec(inside)?.[0];
  if (hole === undefined || ts.isLiteralTypeNode(node.parent)) return undefined;
  const words = `${hole} is filled in only between backticks. Write \` in place of each quote.`;
  return finding(node, words, inside.includes("`") ? undefined : `\`${inside}\``);
}

/** `n ^ 2`. */
function power(compiler: Compiler, node: TS.BinaryExpression): Finding | undefined {
  const { ts } = compiler;
  if (!isNumber(compiler, node.left) || !isNumber(compiler, node.right)) return undefined;
  if (BITS.test(ts.findAncestor(node, ts.isStatement)?.getText() ?? "")) return undefined;
  let base = node.left;
  while (ts.isBinaryExpression(base)) base = base.right;
  // `-n ** 2` cannot be read.
  const replacement = ts.isPrefixUnaryExpression(base) ? undefined : "**";
  return finding(node.operatorToken, "^ is not a power. Write **, as in n ** 2.", replacement);
}

/** `list[-1]` and `list[list.length]`. */
function beyondTheEnds(compiler: Compiler, node: TS.ElementAccessExpression): Finding | undefined {
  const { ts } = compiler;
  const [whole, place] = [node.expression.getText(), node.argumentExpression.getText()];
  const isNegative = /^-[1-9]\d*$/.test(place);
  if (!isNegative && place !== `${whole}.length`) return undefined;
  const isText = isEach(compiler, node.expression, (it) => !!(it.flags & ts.TypeFlags.StringLike));
  if (!isText && !isList(compiler, node.expression)) return undefined;
  const { parent } = node;
  const isSet = ts.isBinaryExpression(parent) && parent.operatorToken.getText() === "=";
  if (isSet && parent.left === node) return undefined;
  const call = `.at(${isNegative ? place : "-1"})`;
  const words = `places go from 0 to one less than the length, so nothing is here. To count from the end, write ${quoted(node.expression, "list")}${call}.`;
  return finding(node, words, whole + call);
}

/** `3 in list`. */
function membership(compiler: Compiler, node: TS.BinaryExpression): Finding | undefined {
  const { left, right } = node;
  if (!isList(compiler, right)) return undefined;
  const instead = `${quoted(right, "list")}.includes(${quoted(left, "item")})`;
  return finding(node, `in looks at a list's places, not its items. Write ${instead}.`);
}

/** `for (const item in list)`, unless the loop does use it as a place. */
function loopOverPlaces(compiler: Compiler, node: TS.ForInStatement): Finding | undefined {
  const word = node.getChildren().find(({ kind }) => kind === compiler.ts.SyntaxKind.InKeyword);
  if (word === undefined || !isList(compiler, node.expression)) return undefined;
  const place = node.initializer.getLastToken()?.getText() ?? "";
  if (node.statement.getText().includes(`[${place}]`)) return undefined;
  return finding(word, "in goes through a list's places. For its items, write of.", "of");
}

/** `[10, 9].sort()`, which leaves 10 first. */
function sortedAsText(compiler: Compiler, node: TS.Node): Finding | undefined {
  const call = asMethodCall(compiler, node);
  if (!call || !/^(sort|toSorted)$/.test(call.method) || call.args.length > 0) return undefined;
  const holdsNumbers = (list: TS.Type): boolean => {
    const item = list.getNumberIndexType();
    return item !== undefined && isNumeric(compiler, item);
  };
  if (!isList(compiler, call.object) || !isEach(compiler, call.object, holdsNumbers)) return;
  const words = `${call.method}() puts numbers in the order of a dictionary, with 10 before 9. Write ${call.method}((a, b) => a - b).`;
  return finding(node, words, `${node.getText().slice(0, -1)}(a, b) => a - b)`);
}

/** `list.map((n) => { n * 2 })` and `list.map((n) => { x: n })`, which give lists of undefined. */
function lostAnswer(compiler: Compiler, { body, parent }: TS.ArrowFunction): Finding | undefined {
  const { ts } = compiler;
  const method = asMethodCall(compiler, parent)?.method ?? "";
  if (!ts.isBlock(body) || !COLLECTING_METHODS.test(method)) return undefined;
  const last = body.statements.at(-1);
  if (last === undefined || nodesIn(body).some(ts.isReturnStatement)) return undefined;
  if (ts.isLabeledStatement(last) && ts.isExpressionStatement(last.statement)) {
    return finding(body, "after =>, a record needs ( ) round it. Write ({ … }).");
  }
  if (!ts.isExpressionStatement(last)) return undefined;
  const { flags } = compiler.checker.getTypeAtLocation(last.expression);
  if (flags & ts.TypeFlags.Void) return undefined;
  const words = "inside { }, an answer is given with return. Write return before it.";
  return finding(last, words, `return ${last.getText()}`);
}

function isEach(compiler: Compiler, value: TS.Node, holds: (type: TS.Type) => boolean): boolean {
  const types = typesOf(compiler, value);
  return types.length > 0 && types.every(holds);
}

function isList(compiler: Compiler, value: TS.Node): boolean {
  const { checker } = compiler;
  return isEach(compiler, value, (type) => checker.isArrayType(type) || checker.isTupleType(type));
}

function isNumber(compiler: Compiler, value: TS.Node): boolean {
  return isEach(compiler, value, (type) => isNumeric(compiler, type));
}

function isNumeric({ ts }: Compiler, type: TS.Type): boolean {
  return (type.isUnion() ? type.types : [type]).every(
    ({ flags }) => flags & ts.TypeFlags.NumberLike,
  );
}

function finding(at: TS.Node, words: string, replacement?: string): Finding {
  return { at, message: `Step 5 (definition): ${words}`, replacement };
}
