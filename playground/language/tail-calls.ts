// Safari takes a function off the stack when it ends with a call, and an error in that call then
// has no line of the student's. After `return $result = circle(…)` there is still something to do.
import ts from "typescript";

/** Assigns each returned call to `$result`, a parameter that runner/modules.ts supplies. */
export const withoutTailCalls: ts.TransformerFactory<ts.SourceFile> = (context) => (source) => {
  const { factory } = context;

  function visit(node: ts.Node): ts.Node {
    const returned = returnedBy(node);
    const visitPart = (part: ts.Node): ts.Node =>
      part === returned && mayEndWithCall(returned)
        ? factory.createAssignment(
            factory.createIdentifier("$result"),
            visit(part) as ts.Expression,
          )
        : visit(part);
    return ts.visitEachChild(node, visitPart, context);
  }
  return ts.visitEachChild(source, visit, context);
};

function returnedBy(node: ts.Node): ts.Node | undefined {
  if (ts.isReturnStatement(node)) return node.expression;
  return ts.isArrowFunction(node) ? node.body : undefined;
}

function mayEndWithCall(node: ts.Node): boolean {
  if (ts.isParenthesizedExpression(node) || ts.isPartiallyEmittedExpression(node)) {
    return mayEndWithCall(node.expression);
  }
  if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].some(mayEndWithCall);
  return ts.isBinaryExpression(node) ? mayEndWithCall(node.right) : ts.isCallExpression(node);
}
