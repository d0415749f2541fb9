import type { Rule, Scope } from "eslint";

export type Node = Rule.Node;

export type FunctionNode = Extract<
  Node,
  { type: "FunctionDeclaration" | "FunctionExpression" | "ArrowFunctionExpression" }
>;

/** What typescript-eslint adds to ESLint's nodes, as far as these rules look. */
interface Annotated {
  readonly typeAnnotation?: { readonly typeAnnotation: Node };
  readonly returnType?: object;
}

/** A function that the recipe applies to: one with a name, at the top of a file. */
export interface Designed {
  readonly name: string;
  readonly node: FunctionNode;
  readonly statement: Node;
  /** Where to point: its name, rather than the whole of it. */
  readonly label: object;
}

/** Listeners that call `visit` with each function that the recipe applies to. */
export function onDesignedFunction(visit: (designed: Designed) => void): Rule.RuleListener {
  return {
    ":function"(node: FunctionNode) {
      const holder = node.parent.type === "VariableDeclarator" ? node.parent : node;
      const definition = holder === node ? node : holder.parent;
      const statement = definition.parent?.type.startsWith("Export")
        ? definition.parent
        : definition;
      if (statement.parent?.type !== "Program") return;
      const id = "id" in holder && holder.id?.type === "Identifier" ? holder.id : undefined;
      visit({ name: id?.name ?? "this function", node, statement, label: id ?? node });
    },
  };
}

export function isFunction(node: Node | null | undefined): node is FunctionNode {
  return node?.type.includes("Function") === true && "params" in node;
}

/** The type written after a name's colon. */
export function annotationOf(node: object): Node | undefined {
  return (node as Annotated).typeAnnotation?.typeAnnotation;
}

export function hasReturnType(node: FunctionNode): boolean {
  return (node as Annotated).returnType !== undefined;
}

/** Where the program defines this name. There is no such place for a global, like `Math`. */
export function definitionOf(context: Rule.RuleContext, name: Node): Scope.Definition | undefined {
  if (name.type !== "Identifier") return undefined;
  let scope: Scope.Scope | null = context.sourceCode.getScope(name);
  while (scope !== null && !scope.set.has(name.name)) scope = scope.upper;
  return scope?.set.get(name.name)?.defs[0];
}

/** The `x` of `point.x`, `point["x"]` and `{ x: 1 }`. */
export function fieldNameOf(node: object): string | undefined {
  const field = node as Node;
  if (field.type !== "MemberExpression" && field.type !== "Property") return undefined;
  const key = field.type === "Property" ? field.key : field.property;
  if (key.type === "Literal") return String(key.value);
  return key.type === "Identifier" && !field.computed ? key.name : undefined;
}
