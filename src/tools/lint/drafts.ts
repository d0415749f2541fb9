// The changes that are no mutation: those to a draft, and those to a value that was only just made.
import type { Rule } from "eslint";
import { annotationOf, definitionOf, fieldNameOf, isFunction, type Node } from "./syntax.ts";

/** The functions that lend out a draft: ours, and Immer's own. */
const LENDERS = ["update", "produce"];

const COPYING_METHODS = /^(concat|filter|flat|flatMap|map|shuffle|slice|split|to[A-Z]\w+|with)$/;
const CHAINING_METHODS = /^(add|fill|reverse|set|sort)$/;

/** Is this a draft, or something reached through one? */
export function isDraft(context: Rule.RuleContext, node: Node, seen: Node[] = []): boolean {
  const source = sourceOf(context, node);
  if (source === "draft") return true;
  return source !== undefined && !seen.includes(node) && isDraft(context, source, [...seen, node]);
}

/** The expression that a value was taken from. */
function sourceOf(context: Rule.RuleContext, node: Node): Node | "draft" | undefined {
  if ("expression" in node && typeof node.expression === "object") return node.expression as Node;
  switch (node.type) {
    case "MemberExpression":
      return node.object as Node;
    case "CallExpression":
      return (node.callee.type === "MemberExpression" ? node.callee : node.arguments[0]) as Node;
    case "LogicalExpression":
      return node.left as Node;
    case "ConditionalExpression":
      return node.consequent as Node;
    default:
      return sourceOfName(context, node);
  }
}

function sourceOfName(context: Rule.RuleContext, name: Node): Node | "draft" | undefined {
  const definition = definitionOf(context, name);
  const owner = definition?.node as Node | undefined;
  if (owner?.type === "VariableDeclarator") {
    const loop = owner.parent.parent;
    return (loop?.type === "ForOfStatement" ? loop.right : (owner.init ?? undefined)) as Node;
  }
  if (definition?.type !== "Parameter" || !isFunction(owner)) return undefined;
  const parameter = owner.params.find((candidate) =>
    context.sourceCode.getTokens(candidate).some((t) => t.range[0] === definition.name.range?.[0]),
  );
  const annotation = parameter && annotationOf(parameter);
  if (annotation && /\bDraft</.test(context.sourceCode.getText(annotation))) return "draft";
  if (owner.parent.type !== "CallExpression") return undefined;
  const callee = owner.parent.callee as Node;
  // Otherwise this may be the item in draft.bricks.forEach((brick) => …).
  return LENDERS.includes(originalName(context, callee) ?? "") ? "draft" : callee;
}

/** The name under which a function was exported. */
function originalName(context: Rule.RuleContext, callee: Node): string | undefined {
  const specifier = definitionOf(context, callee)?.node as Node | undefined;
  const isImported = specifier?.type === "ImportSpecifier";
  return isImported ? context.sourceCode.getText(specifier.imported) : fieldNameOf(callee);
}

/** Was this value made on the spot, as in `Array(3).fill(0)`, so that nobody else can see it change? */
export function isFresh(node: Node): boolean {
  if (node.type === "ArrayExpression" || node.type === "NewExpression") return true;
  if (node.type !== "CallExpression") return false;
  const { callee } = node;
  if (callee.type !== "MemberExpression") return "name" in callee && callee.name === "Array";
  const method = fieldNameOf(callee) ?? "";
  if (CHAINING_METHODS.test(method)) return isFresh(callee.object as Node);
  const isStatic = "name" in callee.object && /^(Array|Object)$/.test(callee.object.name);
  return isStatic || COPYING_METHODS.test(method);
}
