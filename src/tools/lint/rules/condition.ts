import type TS from "typescript";
import type { Compiler } from "../../template/compiler.ts";
import { bare, isComparison, quoted, type Finding, type Rule } from "../syntax.ts";

/** The methods of a list that ask a question about each item. */
const ASKING_METHODS = /\.(every|filter|find|findIndex|findLast|findLastIndex|some)$/;

/** Refuses a condition that looks like a question and is none. */
export const condition: Rule = (compiler, node) => {
  if (!compiler.ts.isBinaryExpression(node)) return undefined;
  const operator = node.operatorToken.getText();
  if (operator === "=") return isCondition(compiler, node) ? assignment(node) : undefined;
  return operator === "||" ? halfComparison(compiler, node) : undefined;
};

function assignment(node: TS.BinaryExpression): Finding {
  const { left, right } = node;
  return {
    at: node,
    message: `Step 5 (definition): = gives a value, and asks nothing. To compare, write ===, as in ${quoted(left, "a")} === ${quoted(right, "b")}.`,
    replacement: `${left.getText()} === ${right.getText()}`,
  };
}

/** `key === "left" || "a"`, which always holds. */
function halfComparison(compiler: Compiler, node: TS.BinaryExpression): Finding | undefined {
  const { ts } = compiler;
  const [left, right] = [bare(compiler, node.left), node.right];
  if (!isComparison(compiler, left) || left.operatorToken.getText().startsWith("!")) return;
  if (!ts.isStringLiteral(right) && !ts.isNumericLiteral(right)) return undefined;
  const whole = `${quoted(left.left, "…")} === ${quoted(right, "…")}`;
  return {
    at: right,
    message: `Step 5 (definition): each side of || needs a whole question. Write ${whole}.`,
    replacement: `${left.left.getText()} === ${right.getText()}`,
  };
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
