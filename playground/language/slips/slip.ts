// TypeScript says what is wrong, in its own terms. A beginner needs to be told what to type.
import ts from "typescript";
import type { Compiler } from "../../../src/tools/template/compiler.ts";

/** What to say in place of a diagnostic, and where, if not at the diagnostic's own place. */
export interface Wording {
  readonly message: string;
  readonly from?: number;
  readonly to?: number;
  /** What to put in that place, where only one thing can be meant. */
  readonly replacement?: string;
}

/** A diagnostic about a file that can be read, with the smallest node that holds all of its text. */
export interface Complaint extends Compiler {
  readonly node: ts.Node;
  /** TypeScript's words. */
  readonly said: string;
}

/** TypeScript's numbers for some diagnostics, and better words for those that it knows. */
export type Slip = readonly [
  codes: readonly number[],
  reword: (complaint: Complaint) => Wording | string | undefined,
];

export const AT_LEAST = "Write >= for “at least”: the = comes second.";

export function nodeAt(parent: ts.Node, from: number, to: number): ts.Node {
  const part = parent.forEachChild((it) =>
    it.getStart() <= from && to <= it.end ? it : undefined,
  );
  return part === undefined ? parent : nodeAt(part, from, to);
}

/** Words that point at a node, with the code to put in its place. */
export function replacing(node: ts.Node, replacement: string, message: string): Wording {
  return { message, from: node.getStart(), to: node.end, replacement };
}

/** The value that a complaint is about, when it points at a field's name, a constant's or a return. */
export function valueOf(node: ts.Node): ts.Node {
  const { parent } = node;
  if (ts.isReturnStatement(node)) return node.expression ?? node;
  const isNamed = ts.isPropertyAssignment(parent) || ts.isVariableDeclaration(parent);
  return isNamed && parent.name === node ? (parent.initializer ?? node) : node;
}

/** The type that is wanted where this expression stands. */
export function wantedAt({ checker }: Compiler, node: ts.Node): ts.Type | undefined {
  const { parent } = node;
  if (ts.isCaseClause(parent)) return checker.getTypeAtLocation(parent.parent.parent.expression);
  if (ts.isBinaryExpression(parent) && /^[!=]==?$/.test(parent.operatorToken.getText())) {
    return checker.getTypeAtLocation(parent.left === node ? parent.right : parent.left);
  }
  return ts.isExpression(node) ? checker.getContextualType(node) : undefined;
}

export function alternativesOf(type: ts.Type | undefined): readonly ts.Type[] {
  if (type === undefined) return [];
  return type.isUnion() ? type.types : [type];
}

/** The strings that a type lists, as `"solid" | "outline" | number` lists two. */
export function stringsOf(type: ts.Type | undefined): readonly string[] {
  return alternativesOf(type).flatMap((each) => (each.isStringLiteral() ? each.value : []));
}

/** `ballRadius` for `ball-radius`, and `isOver` for `over?`. */
export function camelCase(name: string): string {
  const words = name.endsWith("?") && !/^(is|has)\b/.test(name) ? `is-${name}` : name;
  return words.replace(/[?!]$/, "").replace(/[-_ ]+(.)/g, (_, next: string) => next.toUpperCase());
}
