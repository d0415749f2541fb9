// A file's functions and checks, as the stepper's routines.
import ts from "typescript";
import { MUTATOR } from "../syntax.ts";
import type { Block, Locals, Outline, Routine, Statement, Switch } from "../syntax.ts";
import { assignedBy, createReader, spanOf, unknown, UNKNOWN } from "./expressions.ts";
import { capturedBy, definersIn, findAll, idOf, isCheck, isFromOutside } from "./names.ts";
import { isFunction, isVar, namesDefinedBy, namesIn } from "./names.ts";
import { parameterNames, parametersOf, type FunctionNode } from "./names.ts";

const { expression, optional, pattern, part } = createReader(functionOf);

/** Reads a file for the stepper. A line from the prompt is also a routine itself. */
export function outline(file: string, text: string, isLine = false): Outline {
  const source = ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true);
  const routines: Record<string, Routine> = {};
  for (const node of findAll(source, (it) => isFunction(it) || isCheck(it))) {
    const routine = ifKnown(() =>
      isFunction(node) ? functionOf(node) : routineOf(node, expression(node as ts.Expression)),
    );
    if (routine !== undefined) routines[idOf(node, 0)] = routine;
  }
  return {
    file,
    text,
    routines,
    line: isLine ? ifKnown(() => lineOf(source)) : undefined,
    variables: definersIn(source).filter(isChangeable).flatMap(namesDefinedBy),
    mutates: findAll(source, mayMutate).length > 0,
  };
}

function ifKnown(read: () => Routine): Routine | undefined {
  try {
    return read();
  } catch (thrown) {
    if (thrown === UNKNOWN) return undefined;
    throw thrown;
  }
}

function mayMutate(node: ts.Node): boolean {
  if (ts.isPropertyAccessExpression(node)) return MUTATOR.test(node.name.text);
  const target = assignedBy(node);
  return ts.isDeleteExpression(node) || (target !== undefined && !ts.isIdentifier(target));
}

function isChangeable(node: ts.Node): boolean {
  return ts.isVariableDeclarationList(node) && !(node.flags & ts.NodeFlags.Const);
}

/** At the prompt, the value of `const x = …` is worked out, but nothing is defined. */
function lineOf(source: ts.SourceFile): Routine {
  const [first, ...others] = source.statements;
  if (first === undefined || others.length > 0) return unknown();
  const [defined, ...more] = ts.isVariableStatement(first)
    ? first.declarationList.declarations
    : [];
  const value = ts.isExpressionStatement(first) ? first.expression : defined?.initializer;
  if (value === undefined || more.length > 0) return unknown();
  const bare = ts.isParenthesizedExpression(value) ? value.expression : value;
  return isFunction(bare) ? unknown() : routineOf(bare, expression(bare));
}

const functions = new WeakMap<ts.Node, Routine>();

function functionOf(node: FunctionNode): Routine {
  const isAsync = ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Async;
  if (isAsync || node.asteriskToken || ts.isConstructorDeclaration(node)) return unknown();
  const { body } = node;
  const routine =
    functions.get(node) ?? routineOf(node, ts.isBlock(body) ? blockOf(body) : expression(body));
  functions.set(node, routine);
  return routine;
}

function routineOf(node: ts.Node, body: Routine["body"]): Routine {
  const [own, captured] = [parameterNames(node), capturedBy(node)];
  const isOwn = (it: ts.Node): boolean => ts.findAncestor(it, isFunction) === node;
  // The value of a plain constant can be read in the code.
  const hidden = (findAll(node, ts.isVariableDeclaration) as readonly ts.VariableDeclaration[])
    .filter((it) => !ts.isIdentifier(it.name) || !it.initializer || isChangeable(it.parent))
    .filter(isOwn)
    .flatMap((it) => namesIn(it.name));
  const isOutside = (it: ts.Node): boolean => {
    const target = assignedBy(it);
    return target !== undefined && ts.isIdentifier(target) && isFromOutside(target, node);
  };
  return {
    ...spanOf(node),
    name: isFunction(node) ? (ts.getNameOfDeclaration(node)?.getText() ?? "") : "",
    parameters: { kind: "list", parts: parametersOf(node).map(part) },
    body,
    own,
    captured,
    listed: [...new Set([...own, ...captured, ...hidden])],
    isArrow: ts.isArrowFunction(node),
    assignsOutside: isOutside(node) || findAll(node, isOutside).length > 0,
  };
}

function localsOf(node: ts.Node): Locals {
  const definers = definersIn(node);
  const declared = definers.filter(isFunction);
  return {
    constants: definers.filter((it) => !isChangeable(it)).flatMap(namesDefinedBy),
    variables: definers.filter(isChangeable).flatMap(namesDefinedBy),
    functions: declared.map(functionOf),
  };
}

function blockOf(node: ts.Block): Block {
  const statements = node.statements.map(statementOf);
  return { kind: "block", ...spanOf(node), ...localsOf(node), statements };
}

function definitionsOf(list: ts.VariableDeclarationList): Statement {
  if (isVar(list) || list.flags & ts.NodeFlags.Using) return unknown();
  const definitions = list.declarations.map(({ name, initializer }) => ({
    target: pattern(name),
    value: optional(initializer),
  }));
  return {
    kind: "define",
    ...spanOf(ts.isVariableStatement(list.parent) ? list.parent : list),
    definitions,
  };
}

function statementOf(node: ts.Statement): Statement {
  const span = spanOf(node);
  if (ts.isBlock(node)) return blockOf(node);
  if (ts.isVariableStatement(node)) return definitionsOf(node.declarationList);
  if (ts.isExpressionStatement(node) || ts.isThrowStatement(node)) {
    const kind = ts.isThrowStatement(node) ? "throw" : "do";
    return { kind, ...span, value: expression(node.expression) };
  }
  if (ts.isReturnStatement(node))
    return { kind: "return", ...span, value: optional(node.expression) };
  if (ts.isIfStatement(node)) {
    const [yes, no] = [node.thenStatement, node.elseStatement];
    const test = expression(node.expression);
    return { kind: "if", ...span, test, yes: statementOf(yes), no: no && statementOf(no) };
  }
  if (ts.isSwitchStatement(node)) return switchOf(node);
  if (ts.isIterationStatement(node, false)) return loopOf(node);
  if (ts.isBreakOrContinueStatement(node) && node.label === undefined) {
    return { kind: ts.isBreakStatement(node) ? "break" : "continue", ...span };
  }
  if (ts.isTryStatement(node)) {
    const name = node.catchClause?.variableDeclaration?.name;
    return {
      kind: "try",
      ...span,
      ...localsOf(node),
      variables: name ? namesIn(name) : [],
      body: blockOf(node.tryBlock),
      target: name && pattern(name),
      rescue: node.catchClause && blockOf(node.catchClause.block),
      last: node.finallyBlock && blockOf(node.finallyBlock),
    };
  }
  const doesNothing = [
    ts.isFunctionDeclaration,
    ts.isEmptyStatement,
    ts.isTypeAliasDeclaration,
    ts.isInterfaceDeclaration,
  ].some((test) => test(node));
  return doesNothing ? { kind: "nothing", ...span } : unknown();
}

function switchOf(node: ts.SwitchStatement): Switch {
  const statements: Statement[] = [];
  const cases = node.caseBlock.clauses.map((clause) => {
    const start = statements.length;
    statements.push(...clause.statements.map(statementOf));
    return { test: ts.isCaseClause(clause) ? expression(clause.expression) : undefined, start };
  });
  const value = expression(node.expression);
  return { kind: "switch", ...spanOf(node), ...localsOf(node.caseBlock), value, statements, cases };
}

function loopOf(node: ts.IterationStatement): Statement {
  const common = { ...spanOf(node), ...localsOf(node), body: statementOf(node.statement) };
  if (ts.isForOfStatement(node) || ts.isForInStatement(node)) {
    const list = node.initializer;
    const name = ts.isVariableDeclarationList(list) && !isVar(list) && list.declarations[0]?.name;
    if (!name) return unknown();
    const [source, takesKeys] = [expression(node.expression), ts.isForInStatement(node)];
    return { kind: "each", ...common, target: pattern(name), source, takesKeys };
  }
  if (!ts.isForStatement(node)) {
    const test = expression((node as ts.WhileStatement | ts.DoStatement).expression);
    const testsFirst = ts.isWhileStatement(node);
    return { kind: "loop", ...common, first: undefined, test, next: undefined, testsFirst };
  }
  const start = (it: ts.ForInitializer): Statement =>
    ts.isVariableDeclarationList(it)
      ? definitionsOf(it)
      : { kind: "do", ...spanOf(it), value: expression(it) };
  const [test, next] = [optional(node.condition), optional(node.incrementor)];
  const first = node.initializer && start(node.initializer);
  return { kind: "loop", ...common, first, test, next, testsFirst: true };
}
