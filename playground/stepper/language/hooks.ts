// All that the stepper adds to a compiled program. While nobody steps, a function only tests a flag.
import ts from "typescript";
import { capturedBy, idOf, isCheck, isFunction, parameterNames } from "./names.ts";

/** Makes each function and check tell runner/hooks.ts which it is, and what its names stand for. */
export const stepperHooks: ts.TransformerFactory<ts.SourceFile> = (context) => (source) => {
  const { factory } = context;
  const preludeLength = (ts.getOriginalNode(source) as ts.SourceFile).getLineStarts()[1] ?? 0;
  const hook = (name: string): ts.Expression =>
    factory.createPropertyAccessExpression(factory.createIdentifier("$stepper"), name);
  // With no receiver and one argument, the call makes no function's stack frame larger.
  const call = (name: string, ...args: ts.Expression[]): ts.Expression =>
    factory.createCallExpression(
      factory.createComma(factory.createNumericLiteral(0), hook(name)),
      undefined,
      args,
    );

  /** A captured name is read only when it is needed, since it may have no value yet. */
  function entryOf(node: ts.Node): ts.Expression {
    const reader = (name: string): ts.Expression => {
      const value = name === "this" ? factory.createThis() : factory.createIdentifier(name);
      return factory.createArrowFunction(undefined, undefined, [], undefined, undefined, value);
    };
    return factory.createArrayLiteralExpression([
      factory.createStringLiteral(idOf(node, preludeLength)),
      ...parameterNames(node).map((name) => factory.createIdentifier(name)),
      ...capturedBy(node).map(reader),
    ]);
  }

  function hooked(body: ts.ConciseBody, original: ts.Node): ts.ConciseBody {
    const isTaken = factory.createLogicalAnd(hook("isOn"), call("enter", entryOf(original)));
    const result = hook("result");
    if (!ts.isBlock(body)) {
      return factory.createConditionalExpression(isTaken, undefined, result, undefined, body);
    }
    const first = factory.createIfStatement(isTaken, factory.createReturnStatement(result));
    return factory.updateBlock(body, [first, ...body.statements]);
  }

  function visit(node: ts.Node): ts.Node {
    // So the first hook in a function's text is its own. A namespace's names are compiled away.
    if (ts.isParameter(node) || ts.isModuleDeclaration(node)) return node;
    const original = ts.getParseTreeNode(node);
    if (original && original.getEnd() < preludeLength) return node;
    if (original && isFunction(original) && isFunction(node)) {
      const visitPart = (part: ts.Node): ts.Node =>
        part === node.body ? hooked(visit(part) as ts.ConciseBody, original) : part;
      return ts.visitEachChild(node, visitPart, context);
    }
    const visited = ts.visitEachChild(node, visit, context);
    if (!original || !isCheck(original) || !ts.isCallExpression(visited)) return visited;
    return call("endCheck", call("beginCheck", entryOf(original)), visited);
  }
  return ts.visitEachChild(source, visit, context);
};
