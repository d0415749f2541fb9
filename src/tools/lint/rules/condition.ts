import type TS from "typescript";
import type { Compiler } from "../../template/compiler.ts";
import { bare, isComparison, nodesIn, quoted, type Finding, type Rule } from "../syntax.ts";

/** The methods of a list that ask a question about each item. */
const ASKING_METHODS = /\.(every|filter|find|findIndex|findLast|findLastIndex|some)$/;

/** Refuses a condition that looks like a question and is none. */
export const condition: Rule = (compiler, node) => {
  const { ts } = compiler;
  if (ts.isCaseClause(node)) return sharedCase(compiler, bare(compiler, node.expression));
  if (ts.isArrowFunction(node)) return unanswered(compiler, node);
  if (!ts.isBinaryExpression(node)) return undefined;
  const operator = node.operatorToken.getText();
  if (operator === "=") return isCondition(compiler, node) ? assignment(node) : undefined;
  return ["||", "&&"].includes(operator) ? halfComparison(compiler, node) : undefined;
};

function assignment(node: TS.BinaryExpression): Finding {
  const { left, right } = node;
  return {
    at: node,
    message: `Step 5 (definition): = gives a value, and asks nothing. To compare, write ===, as in ${quoted(left, "a")} === ${quoted(right, "b")}.`,
    replacement: `${left.getText()} === ${right.getText()}`,
  };
}

/** `key === "left" || "a"`, which always holds, and `key !== "left" && "a"`, which ignores the "a". */
function halfComparison(compiler: Compiler, node: TS.BinaryExpression): Finding | undefined {
  const { ts } = compiler;
  const [joint, right] = [node.operatorToken.getText(), node.right];
  if (!ts.isStringLiteralLike(right) && !ts.isNumericLiteral(right)) return undefined;
  const left = partsOf(compiler, node.left, [joint]).findLast((it) => isComparison(compiler, it));
  const sign = joint === "||" ? "===" : "!==";
  if (left === undefined || !sign.startsWith(left.operatorToken.getText())) return undefined;
  // Outside a condition, `n !== 1 && "s"` is a way to choose a value.
  if (joint === "&&" && !isCondition(compiler, node)) return undefined;
  const whole = `${quoted(left.left, "…")} ${sign} ${quoted(right, "…")}`;
  return {
    at: right,
    message: `Step 5 (definition): each side of ${joint} needs a whole question. Write ${whole}.`,
    replacement: `${left.left.getText()} ${sign} ${right.getText()}`,
  };
}

/** `case "a" || "b":` and `case "a", "b":`, which each match only one of the two. */
function sharedCase(compiler: Compiler, test: TS.Node): Finding | undefined {
  const parts = partsOf(compiler, test, ["||", ","]);
  if (parts.length < 2 || !parts.every(compiler.ts.isLiteralExpression)) return undefined;
  const cases = parts.map((part) => `case ${part.getText()}:`).join(" ");
  return { at: test, message: `Step 5 (definition): a case has one value. Write ${cases}` };
}

/** `list.filter((n) => { n > 0 })`, which keeps nothing. */
function unanswered(compiler: Compiler, node: TS.ArrowFunction): Finding | undefined {
  const { ts } = compiler;
  const { body, parent } = node;
  if (!ts.isBlock(body) || !ts.isCallExpression(parent)) return undefined;
  const last = body.statements.at(-1);
  if (!last || !ts.isExpressionStatement(last) || nodesIn(body).some(ts.isReturnStatement)) return;
  if (!ASKING_METHODS.test(parent.expression.getText())) return undefined;
  return {
    at: last,
    message:
      "Step 5 (definition): inside { }, a question is answered with return. Write return before it.",
    replacement: `return ${last.getText()}`,
  };
}

/** The `a`, `b` and `c` of `a || b || c`. */
function partsOf(
  compiler: Compiler,
  whole: TS.Node,
  joints: readonly string[],
): readonly TS.Node[] {
  const parts: TS.Node[] = [];
  let node = bare(compiler, whole);
  while (compiler.ts.isBinaryExpression(node) && joints.includes(node.operatorToken.getText())) {
    parts.push(bare(compiler, node.right));
    node = bare(compiler, node.left);
  }
  return [node, ...parts.reverse()];
}

/** Is this expression's value taken as true or false? */
function isCondition(compiler: Compiler, node: TS.Node): boolean {
  const { ts } = compiler;
  const { parent } = node;
  if (ts.isParenthesizedExpression(parent)) return isCondition(compiler, parent);
  if (ts.isIfStatement(parent) || ts.isWhileStatement(parent) || ts.isDoStatement(parent)) {
    return true;
  }
  if (ts.isConditionalExpression(parent) || ts.isForStatement(parent)) {
    return parent.condition === node;
  }
  if (ts.isPrefixUnaryExpression(parent)) return parent.operator === ts.SyntaxKind.ExclamationToken;
  if (ts.isBinaryExpression(parent)) {
    const isLogical = ["&&", "||"].includes(parent.operatorToken.getText());
    return isLogical && (parent.left === node || isCondition(compiler, parent));
  }
  const isAnswer = ts.isReturnStatement(parent) || ts.isArrowFunction(parent);
  if (!isAnswer) return false;
  // `return key = "left" ? a : b` is read as key = ("left" ? a : b).
  const value = ts.isBinaryExpression(node) ? node.right : node;
  const isChoice = ts.isConditionalExpression(value) && ts.isLiteralExpression(value.condition);
  const owner = ts.findAncestor(parent, ts.isFunctionLike);
  return isChoice || (owner !== undefined && isQuestion(compiler, owner));
}

/** Does this function answer yes or no? */
function isQuestion({ ts }: Compiler, { type, parent }: TS.SignatureDeclaration): boolean {
  if (type?.kind === ts.SyntaxKind.BooleanKeyword) return true;
  if (ts.isPropertyAssignment(parent)) return /^(stopWhen|checkWith)$/.test(parent.name.getText());
  return ts.isCallExpression(parent) && ASKING_METHODS.test(parent.expression.getText());
}
