import ts from "typescript";

/** Makes a file call the hooks of runner/modules.ts, which it knows as `$playground`. */
export function instrument(printsValues: boolean): ts.TransformerFactory<ts.SourceFile> {
  return (context) => (source) => {
    const { factory } = context;
    const hook = (name: string): ts.Expression =>
      factory.createPropertyAccessExpression(factory.createIdentifier("$playground"), name);
    const call = (name: string, ...args: ts.Expression[]): ts.Expression =>
      factory.createCallExpression(hook(name), undefined, args);

    function visit(node: ts.Node): ts.Node {
      if (ts.isMetaProperty(node) && node.keywordToken === ts.SyntaxKind.ImportKeyword) {
        return hook("meta");
      }
      if (ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.ImportKeyword) {
        return call("load", ...node.arguments.map((it) => visit(it) as ts.Expression));
      }
      if (printsValues && ts.isExpressionStatement(node) && isWorthPrinting(node, source)) {
        const printed = call("print", visit(node.expression) as ts.Expression);
        return factory.updateExpressionStatement(node, printed);
      }
      if (ts.isWhileStatement(node) || ts.isDoStatement(node) || ts.isForStatement(node)) {
        // The prelude is line 0, so this counts the student's lines from 1.
        const { line } = source.getLineAndCharacterOfPosition(node.getStart(source));
        const turn = call("loop", factory.createNumericLiteral(line));
        const visitPart = (part: ts.Node): ts.Node =>
          part === node.statement
            ? factory.createBlock([
                factory.createExpressionStatement(turn),
                visit(part) as ts.Statement,
              ])
            : visit(part);
        return ts.visitEachChild(node, visitPart, context);
      }
      return ts.visitEachChild(node, visit, context);
    }
    return ts.visitEachChild(source, visit, context);
  };
}

/** As in DrRacket, an expression at the top level shows its value. An assignment does not. */
function isWorthPrinting(statement: ts.ExpressionStatement, source: ts.SourceFile): boolean {
  const { expression } = statement;
  const operator = ts.isBinaryExpression(expression) ? expression.operatorToken.kind : undefined;
  const assigns =
    operator !== undefined &&
    operator >= ts.SyntaxKind.FirstAssignment &&
    operator <= ts.SyntaxKind.LastAssignment;
  return (
    source.statements.includes(statement) && !assigns && !ts.isPostfixUnaryExpression(expression)
  );
}
