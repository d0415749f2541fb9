import type TS from "typescript";
import { isBuiltIn, type Compiler } from "../../template/compiler.ts";
import { isDraft, isInFresh } from "../drafts.ts";
import {
  asMethodCall,
  bare,
  bindingOf,
  isAccess,
  typesOf,
  type Finding,
  type Rule,
} from "../syntax.ts";

/** The methods that change a value, for each of the language's types that has some. */
const CHANGING_METHODS = new Map([
  ["Array", /^(copyWithin|fill|pop|push|reverse|shift|sort|splice|unshift)$/],
  ["Map", /^(clear|delete|set)$/],
  ["Set", /^(add|clear|delete)$/],
  ["ObjectConstructor", /^(assign|defineProperties|defineProperty|setPrototypeOf)$/],
]);

/** What to write in place of each method that changes its list, Map or Set. */
export const INSTEAD: ReadonlyMap<string, string> = new Map([
  ["push", "[...list, item]"],
  ["unshift", "[item, ...list]"],
  ["pop", "list.slice(0, -1)"],
  ["shift", "list.slice(1)"],
  ["splice", "list.filter(…)"],
  ["sort", "[...list].sort(…)"],
  ["reverse", "[...list].reverse()"],
  ["fill", "list.map(…)"],
  ["set", "new Map([...map, [key, value]])"],
  ["add", "new Set([...set, item])"],
  ["assign", "{ ...world, ...changes }"],
]);

/** Refuses every change to a variable or a value, but for those to a draft. */
export const noMutation: Rule = (compiler, node) =>
  variable(compiler, node) ?? assignment(compiler, node) ?? changingCall(compiler, node);

function variable({ ts }: Compiler, node: TS.Node): Finding | undefined {
  if (!ts.isVariableDeclarationList(node)) return undefined;
  const keyword = /^(let|var)\b/.exec(node.getText())?.[0];
  if (keyword === undefined) return undefined;
  return {
    at: node,
    message: `Step 5 (definition): use const, not ${keyword}. What changes as the game goes on belongs in the world, and map, filter or reduce does the work of a loop.`,
  };
}

function assignment(compiler: Compiler, node: TS.Node): Finding | undefined {
  const { ts } = compiler;
  const written = targetOf(compiler, node);
  if (written === undefined || ts.isOptionalChain(written)) return undefined;
  const target = bare(compiler, written);
  if (isAccess(compiler, target)) {
    const isOwn = isDraft(compiler, target) || isInConstructor(compiler, node);
    return isOwn ? undefined : change(node, "{ ...world, score: 0 }");
  }
  // A let or a var has been refused already, where it is declared.
  const binding = written === node ? undefined : bindingOf(compiler, target);
  if (binding === undefined || !ts.isParameter(binding)) return undefined;
  return {
    at: target,
    message: `Step 5 (definition): this gives ${target.getText()} another value. Return the new value, or give it a new name with const.`,
  };
}

/** What an assignment, `++` or `delete` changes. In `[ball.x] = …`, that is the node itself. */
function targetOf(compiler: Compiler, node: TS.Node): TS.Node | undefined {
  const { ts } = compiler;
  const { FirstAssignment, LastAssignment, PlusPlusToken, MinusMinusToken } = ts.SyntaxKind;
  if (ts.isBinaryExpression(node)) {
    const { kind } = node.operatorToken;
    const isAssignment = FirstAssignment <= kind && kind <= LastAssignment;
    return isAssignment && !isInPattern(compiler, node) ? node.left : undefined;
  }
  if (ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node)) {
    return [PlusPlusToken, MinusMinusToken].includes(node.operator) ? node.operand : undefined;
  }
  if (ts.isDeleteExpression(node)) return node.expression;
  return isAccess(compiler, node) && isInPattern(compiler, node) ? node : undefined;
}

function isInPattern({ ts }: Compiler, node: TS.Node): boolean {
  const isShape = (part: TS.Node): boolean =>
    ts.isArrayLiteralExpression(part) ||
    ts.isObjectLiteralExpression(part) ||
    ts.isPropertyAssignment(part);
  let pattern = node;
  while (isShape(pattern.parent)) pattern = pattern.parent;
  const { parent } = pattern;
  const isAssigned = ts.isBinaryExpression(parent) && parent.operatorToken.getText() === "=";
  return pattern !== node && isAssigned && parent.left === pattern;
}

function isInConstructor({ ts }: Compiler, node: TS.Node): boolean {
  return ts.findAncestor(node, ts.isConstructorDeclaration) !== undefined;
}

function changingCall(compiler: Compiler, node: TS.Node): Finding | undefined {
  const call = asMethodCall(compiler, node);
  if (call === undefined) return undefined;
  const { object, method, args } = call;
  const owner = [...CHANGING_METHODS].find(
    ([type, methods]) => methods.test(method) && isOfType(compiler, object, type),
  )?.[0];
  if (owner === undefined) return undefined;
  const changed = owner === "ObjectConstructor" ? args.slice(0, -1)[0] : object;
  if (changed === undefined || isDraft(compiler, changed)) return undefined;
  const isShared =
    changed === object
      ? !isInFresh(compiler, changed)
      : compiler.ts.isIdentifier(changed) || isAccess(compiler, changed);
  return isShared ? change(node, INSTEAD.get(method) ?? "update(world, (draft) => …)") : undefined;
}

/** It takes types to tell a list's `sort`, which mutates, from a function of the same name. */
function isOfType(compiler: Compiler, value: TS.Node, name: string): boolean {
  return typesOf(compiler, value).some((type) => {
    const symbol = type.getSymbol();
    return symbol?.name === name && isBuiltIn(compiler, symbol);
  });
}

function change(at: TS.Node, instead: string): Finding {
  return { at, message: adviceOnChange(instead) };
}

export function adviceOnChange(instead: string): string {
  return `Step 5 (definition): this changes data that already exists. Make new data instead, as in ${instead}.`;
}
