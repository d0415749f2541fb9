import type { Rule } from "eslint";
import functional from "eslint-plugin-functional";
import { borrow } from "../borrow.ts";
import { isDraft, isFresh } from "../drafts.ts";
import { definitionOf, fieldNameOf, type Node } from "../syntax.ts";

/** What to write in place of each method that changes its list, Map or Set. */
const INSTEAD = new Map([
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
export const noMutation: Rule.RuleModule = {
  meta: {
    type: "problem",
    schema: [],
    messages: {
      variable:
        "Step 5 (definition): use const, not {{keyword}}. What changes as the game goes on belongs in the world, and map, filter or reduce does the work of a loop.",
      name: "Step 5 (definition): this gives {{name}} another value. Return the new value, or give it a new name with const.",
      value:
        "Step 5 (definition): this changes data that already exists. Make new data instead, as in {{instead}}.",
    },
  },
  create(context) {
    function refuseVariable(node: Node): void {
      const keyword = context.sourceCode.getFirstToken(node);
      context.report({ node, messageId: "variable", data: { keyword: keyword?.value } });
    }

    function refuseChange(node: Node, changed = changedBy(node)): void {
      if (isDraft(context, changed) || isFresh(changed)) return;
      const method = node.type === "CallExpression" ? (fieldNameOf(node.callee) ?? "") : undefined;
      const instead =
        method === undefined
          ? "{ ...world, score: 0 }"
          : (INSTEAD.get(method) ?? "update(world, (draft) => …)");
      context.report({ node, messageId: "value", data: { instead } });
    }

    return {
      ...borrow(functional, "no-let", context, refuseVariable),
      ...borrow(functional, "immutable-data", context, refuseChange),
      "VariableDeclaration[kind='var']": refuseVariable,
      ":matches(ArrayPattern > MemberExpression, ObjectPattern > Property > MemberExpression.value)":
        (target: Node) => refuseChange(target, target),
      ":matches(AssignmentExpression > Identifier.left, UpdateExpression > Identifier)"(
        name: Node,
      ) {
        // A let or a var has been refused already, where it is declared.
        if (definitionOf(context, name)?.type !== "Parameter") return;
        const data = { name: context.sourceCode.getText(name) };
        context.report({ node: name, messageId: "name", data });
      },
    };
  },
};

/** The data that an assignment, `++`, `delete` or a call such as `push` changes. */
function changedBy(node: Node): Node {
  if (node.type === "AssignmentExpression") return node.left as Node;
  if ("argument" in node) return node.argument as Node;
  if (node.type !== "CallExpression" || node.callee.type !== "MemberExpression") return node;
  const { object } = node.callee;
  const isStatic = object.type === "Identifier" && object.name === "Object";
  return (isStatic ? (node.arguments[0] ?? node) : object) as Node;
}
