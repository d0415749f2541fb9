// TypeScript's expressions and patterns, as the stepper's.
import ts from "typescript";
import type { Expression, Field, Form, Item, Part, Pattern, Routine, Span } from "../syntax.ts";
import { isFunction, type FunctionNode } from "./names.ts";

const { SyntaxKind } = ts;

/** Thrown at syntax that the stepper does not know. The function around it then runs as one step. */
export const UNKNOWN = new Error("The stepper does not know this syntax.");

export function unknown(): never {
  throw UNKNOWN;
}

export function spanOf(node: ts.Node): Span {
  return { from: node.getStart(), to: node.getEnd() };
}

export interface Reader {
  readonly expression: (node: ts.Expression) => Expression;
  readonly optional: (node: ts.Expression | undefined) => Expression | undefined;
  readonly pattern: (node: ts.BindingName) => Pattern;
  readonly part: (node: ts.BindingElement | ts.ParameterDeclaration) => Part;
}

export function createReader(routineOf: (node: FunctionNode) => Routine): Reader {
  const at = (node: ts.Node, form: Form): Expression => {
    const bare = spanOf(node);
    return { ...bare, bare, ...form };
  };
  const expression = (node: ts.Expression): Expression =>
    isWrapper(node) ? { ...expression(node.expression), ...spanOf(node) } : at(node, formOf(node));
  const optional: Reader["optional"] = (node) => node && expression(node);

  function formOf(node: ts.Expression): Form {
    const literal = literalOf(node);
    if (literal !== undefined) return literal;
    if (node.kind === SyntaxKind.ThisKeyword) return { kind: "name", name: "this" };
    if (ts.isIdentifier(node)) {
      return /^(arguments|eval)$/.test(node.text) ? unknown() : { kind: "name", name: node.text };
    }
    if (ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node)) {
      const key = "name" in node ? keyOf(node.name) : expression(node.argumentExpression);
      return { kind: "member", object: expression(node.expression), key, ...linkOf(node) };
    }
    if (ts.isCallExpression(node) || ts.isNewExpression(node)) {
      const [callee, items] = [expression(node.expression), node.arguments?.map(itemOf) ?? []];
      return { kind: "call", callee, items, isNew: ts.isNewExpression(node), ...linkOf(node) };
    }
    if (ts.isArrayLiteralExpression(node))
      return { kind: "list", items: node.elements.map(itemOf) };
    if (ts.isObjectLiteralExpression(node)) {
      return { kind: "record", fields: node.properties.map(fieldOf) };
    }
    if (ts.isTemplateExpression(node)) {
      const rest = node.templateSpans.flatMap((it) => [expression(it.expression), it.literal.text]);
      return { kind: "template", parts: [node.head.text, ...rest] };
    }
    if (ts.isConditionalExpression(node)) {
      const [yes, no] = [expression(node.whenTrue), expression(node.whenFalse)];
      return { kind: "conditional", test: expression(node.condition), yes, no };
    }
    if (ts.isArrowFunction(node) || ts.isFunctionExpression(node)) {
      const ownName = ts.isFunctionExpression(node) ? node.name?.text : undefined;
      return { kind: "function", routine: routineOf(node), ownName };
    }
    return operationOf(node);
  }

  function operationOf(node: ts.Expression): Form {
    if (ts.isTypeOfExpression(node) || ts.isVoidExpression(node)) {
      const operator = ts.isVoidExpression(node) ? "void" : "typeof";
      return { kind: "unary", operator, operand: expression(node.expression) };
    }
    if (ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node)) {
      const operator = ts.tokenToString(node.operator) ?? "";
      return assignedBy(node)
        ? assignment(node, operator.slice(1), undefined)
        : { kind: "unary", operator, operand: expression(node.operand) };
    }
    if (!ts.isBinaryExpression(node)) return unknown();
    const operator = node.operatorToken.getText();
    if (assignedBy(node)) return assignment(node, operator.slice(0, -1), expression(node.right));
    const [left, right] = [expression(node.left), expression(node.right)];
    return { kind: LOGICAL.includes(operator) ? "logical" : "binary", operator, left, right };
  }

  function assignment(node: ts.Node, operator: string, value: Expression | undefined): Form {
    const target = optional(assignedBy(node));
    if (target?.kind !== "name" && target?.kind !== "member") return unknown();
    const isStatement =
      ts.isExpressionStatement(node.parent) ||
      (ts.isForStatement(node.parent) && node.parent.condition !== node);
    const givesOldValue = ts.isPostfixUnaryExpression(node);
    return { kind: "assignment", target, operator, value, givesOldValue, isStatement };
  }

  function itemOf(node: ts.Expression): Item {
    const isSpread = ts.isSpreadElement(node);
    return { value: expression(isSpread ? node.expression : node), isSpread };
  }

  function keyOf(name: ts.PropertyName): Expression {
    if (ts.isComputedPropertyName(name)) return expression(name.expression);
    if (ts.isPrivateIdentifier(name) || name.text === "__proto__") return unknown();
    return at(name, { kind: "literal", value: name.text });
  }

  function fieldOf(node: ts.ObjectLiteralElementLike): Field {
    if (ts.isSpreadAssignment(node)) return { key: undefined, value: expression(node.expression) };
    const key = keyOf(node.name);
    if (ts.isPropertyAssignment(node)) return { key, value: expression(node.initializer) };
    if (ts.isShorthandPropertyAssignment(node)) {
      return { key, value: at(node, { kind: "name", name: node.name.text, isShorthand: true }) };
    }
    if (!ts.isMethodDeclaration(node) || !isFunction(node)) return unknown();
    return { key, value: at(node, { kind: "function", routine: routineOf(node) }) };
  }

  function pattern(node: ts.BindingName): Pattern {
    if (ts.isIdentifier(node)) return { kind: "name", name: node.text };
    if (ts.isObjectBindingPattern(node)) return { kind: "record", parts: node.elements.map(part) };
    const parts = node.elements.map((it) => (ts.isBindingElement(it) ? part(it) : undefined));
    return { kind: "list", parts };
  }

  function part(node: ts.BindingElement | ts.ParameterDeclaration): Part {
    const isField = ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent);
    return {
      key: isField ? keyOf(node.propertyName ?? (node.name as ts.Identifier)) : undefined,
      target: pattern(node.name),
      fallback: optional(node.initializer),
      isRest: node.dotDotDotToken !== undefined,
    };
  }

  return { expression, optional, pattern, part };
}

const LOGICAL = ["&&", "||", "??"];

/** What this node assigns to, if it is an assignment. */
export function assignedBy(node: ts.Node): ts.Expression | undefined {
  const bare = (it: ts.Expression): ts.Expression => (isWrapper(it) ? bare(it.expression) : it);
  if (ts.isBinaryExpression(node)) {
    const { kind } = node.operatorToken;
    const assigns = kind >= SyntaxKind.FirstAssignment && kind <= SyntaxKind.LastAssignment;
    return assigns ? bare(node.left) : undefined;
  }
  if (!ts.isPrefixUnaryExpression(node) && !ts.isPostfixUnaryExpression(node)) return undefined;
  const counts = [SyntaxKind.PlusPlusToken, SyntaxKind.MinusMinusToken].includes(node.operator);
  return counts ? bare(node.operand) : undefined;
}

/** Brackets and types, which change no value. */
function isWrapper(node: ts.Node): node is ts.Expression & { readonly expression: ts.Expression } {
  return (
    ts.isParenthesizedExpression(node) ||
    ts.isAssertionExpression(node) ||
    ts.isSatisfiesExpression(node) ||
    ts.isNonNullExpression(node) ||
    ts.isExpressionWithTypeArguments(node)
  );
}

function linkOf(node: ts.Expression): { readonly isOptional: boolean; readonly isLast: boolean } {
  let link: ts.Node = node;
  while (ts.isNonNullExpression(link.parent)) link = link.parent;
  const goesOn = ts.isOptionalChain(link.parent) && link.parent.expression === link;
  const isOptional = ts.isOptionalChain(node) && "questionDotToken" in node;
  return { isOptional: isOptional && node.questionDotToken !== undefined, isLast: !goesOn };
}

function literalOf(node: ts.Expression): Form | undefined {
  const literal = (value: unknown): Form => ({ kind: "literal", value });
  if (ts.isNumericLiteral(node)) return literal(Number(node.text));
  if (ts.isBigIntLiteral(node)) return literal(BigInt(node.text.slice(0, -1)));
  if (ts.isStringLiteralLike(node)) return literal(node.text);
  if (ts.isRegularExpressionLiteral(node)) {
    const end = node.text.lastIndexOf("/");
    return { kind: "regexp", source: node.text.slice(1, end), flags: node.text.slice(end + 1) };
  }
  if (ts.isPrefixUnaryExpression(node) && node.operator === SyntaxKind.MinusToken) {
    return ts.isNumericLiteral(node.operand) ? literal(-Number(node.operand.text)) : undefined;
  }
  if (node.kind === SyntaxKind.NullKeyword) return literal(null);
  const isTrue = node.kind === SyntaxKind.TrueKeyword;
  return isTrue || node.kind === SyntaxKind.FalseKeyword ? literal(isTrue) : undefined;
}
