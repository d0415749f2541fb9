// Where in the language code may be skipped, and where a value is kept for later.
import type TS from "typescript";

/** Is this a part of its parent that may not run when the parent does? */
export function isBranch(ts: typeof TS, node: TS.Node): boolean {
  const { parent } = node;
  if (ts.isConditionalExpression(parent))
    return node === parent.whenTrue || node === parent.whenFalse;
  if (ts.isIfStatement(parent)) return node !== parent.expression;
  if (ts.isIterationStatement(parent, false)) return node === parent.statement;
  if (ts.isCatchClause(parent)) return node === parent.block;
  if (ts.isParameter(parent) || ts.isBindingElement(parent)) return node === parent.initializer;
  if (!ts.isBinaryExpression(parent) || node !== parent.right) return false;
  return ["&&", "||", "??", "&&=", "||=", "??="].includes(
    ts.tokenToString(parent.operatorToken.kind) ?? "",
  );
}

/** Is this the body of a function, a method or the like? */
export function isBody(ts: typeof TS, node: TS.Node): boolean {
  return ts.isFunctionLike(node.parent) && "body" in node.parent && node.parent.body === node;
}

/** Does a node, or anything in it but the functions that it makes, pass this test? */
export function holds(ts: typeof TS, node: TS.Node, test: (part: TS.Node) => boolean): boolean {
  const search = (part: TS.Node): boolean =>
    !ts.isFunctionLike(part) && (test(part) || ts.forEachChild(part, search) === true);
  return search(node);
}

/** May the statements after this one be skipped, as after `if (…) return …`? */
export function mayLeave(ts: typeof TS, statement: TS.Statement): boolean {
  const leaves = (jump: TS.BreakOrContinueStatement): boolean => {
    const target = ts.findAncestor(
      jump,
      (it) =>
        ts.isIterationStatement(it, false) ||
        (ts.isBreakStatement(jump) && ts.isSwitchStatement(it)),
    );
    return jump.label !== undefined || (target?.pos ?? 0) < statement.pos;
  };
  return holds(ts, statement, (it) =>
    ts.isBreakOrContinueStatement(it)
      ? leaves(it)
      : ts.isReturnStatement(it) || ts.isThrowStatement(it),
  );
}

/** Does nothing happen when the program comes to this statement? */
export function isInert(ts: typeof TS, statement: TS.Statement): boolean {
  return [
    ts.isFunctionDeclaration,
    ts.isTypeAliasDeclaration,
    ts.isInterfaceDeclaration,
    ts.isEmptyStatement,
  ].some((test) => test(statement));
}

/**
 * The expression that a name gets its value from: `e` in `const x = e`, in `for (const x of e)` and
 * in `e.forEach((x) => …)`. Not a function, whose code runs only when it is called.
 */
export function sourceOf(ts: typeof TS, declaration: TS.Node): TS.Expression | undefined {
  const around = declaration.parent.parent;
  if (ts.isParameter(declaration)) {
    const isCallback =
      ts.isCallExpression(around) && ts.isPropertyAccessExpression(around.expression);
    const receiver = isCallback ? around.expression.expression : undefined;
    return receiver?.kind === ts.SyntaxKind.SuperKeyword || ts.isOptionalChain(around)
      ? undefined
      : receiver;
  }
  if (!ts.isVariableDeclaration(declaration)) return undefined;
  const value = ts.isForOfStatement(around) ? around.expression : declaration.initializer;
  return value && !isDefinition(ts, value) ? value : undefined;
}

/** Is this a function or a class, perhaps in brackets or with a type? */
export function isDefinition(ts: typeof TS, value: TS.Expression): boolean {
  const isWrapped =
    ts.isParenthesizedExpression(value) ||
    ts.isAssertionExpression(value) ||
    ts.isSatisfiesExpression(value);
  return isWrapped
    ? isDefinition(ts, value.expression)
    : ts.isFunctionLike(value) || ts.isClassExpression(value);
}
