// The changes that are no mutation: those to a draft, and those to a value that was only just made.
import type TS from "typescript";
import type { Compiler } from "../template/compiler.ts";
import { bare, bindingOf, declarationOf, fieldNameOf, holderOf, isAccess } from "./syntax.ts";

/** The functions that lend out a draft: ours, and Immer's own. */
const LENDERS = ["update", "produce"];

const COPYING_METHODS =
  /^(concat|difference|filter|flat|flatMap|intersection|map|reduce|reduceRight|shuffle|slice|split|symmetricDifference|to[A-Z]\w+|union|with)$/;
const CHAINING_METHODS = /^(add|fill|reverse|set|sort)$/;

/** Is this a draft, or something reached through one? */
export function isDraft(compiler: Compiler, node: TS.Node, seen: TS.Node[] = []): boolean {
  const source = sourceOf(compiler, node);
  if (source === "draft") return true;
  return source !== undefined && !seen.includes(node) && isDraft(compiler, source, [...seen, node]);
}

/** The expression that a value was taken from. */
function sourceOf(compiler: Compiler, node: TS.Node): TS.Node | "draft" | undefined {
  const { ts } = compiler;
  if (ts.isCallExpression(node)) {
    return isAccess(compiler, node.expression) ? node.expression : node.arguments[0];
  }
  if (ts.isBinaryExpression(node)) return node.left;
  if (ts.isConditionalExpression(node)) return node.whenTrue;
  // A field, parentheses, `as` or `!`.
  if ("expression" in node) return node.expression as TS.Node | undefined;
  return sourceOfName(compiler, node);
}

function sourceOfName(compiler: Compiler, name: TS.Node): TS.Node | "draft" | undefined {
  const { ts } = compiler;
  const binding = bindingOf(compiler, name);
  if (binding === undefined) return undefined;
  if (ts.isVariableDeclaration(binding)) {
    const loop = binding.parent.parent;
    return ts.isForOfStatement(loop) ? loop.expression : binding.initializer;
  }
  if (!ts.isParameter(binding)) return undefined;
  if (/\bDraft</.test(binding.type?.getText() ?? "")) return "draft";
  const call = holderOf(compiler, binding.parent);
  if (!ts.isCallExpression(call)) return undefined;
  // Otherwise this may be the item in draft.bricks.forEach((brick) => …).
  const isLender = LENDERS.includes(originalName(compiler, call.expression) ?? "");
  return isLender ? "draft" : call.expression;
}

/** The name under which a function was exported. */
function originalName(compiler: Compiler, callee: TS.Node): string | undefined {
  const specifier = declarationOf(compiler, callee);
  const isImported = specifier !== undefined && compiler.ts.isImportSpecifier(specifier);
  return isImported
    ? (specifier.propertyName ?? specifier.name).text
    : fieldNameOf(compiler, callee);
}

/** Was this value made on the spot, as in `Array(3).fill(0)`, so that nobody else can see it change? */
export function isFresh(compiler: Compiler, value: TS.Node): boolean {
  const { ts } = compiler;
  const node = bare(compiler, value);
  if (ts.isArrayLiteralExpression(node) || ts.isNewExpression(node)) return true;
  if (!ts.isCallExpression(node)) return false;
  const callee = node.expression;
  if (!isAccess(compiler, callee)) return callee.getText() === "Array";
  const method = fieldNameOf(compiler, callee) ?? "";
  if (CHAINING_METHODS.test(method)) return isFresh(compiler, callee.expression);
  return /^(Array|Object)$/.test(callee.expression.getText()) || COPYING_METHODS.test(method);
}

/** Was this value made on the spot, or is it a part of one that was? */
export function isInFresh(compiler: Compiler, value: TS.Node): boolean {
  const node = bare(compiler, value);
  const isPart = isAccess(compiler, node) || compiler.ts.isAsExpression(node);
  return isPart ? isInFresh(compiler, node.expression) : isFresh(compiler, node);
}
