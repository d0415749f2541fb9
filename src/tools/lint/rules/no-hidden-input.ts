import type { Rule } from "eslint";
import { definitionOf, fieldNameOf, type Node } from "../syntax.ts";

/** The globals that give another answer each time, and the message for each. */
const HIDDEN_INPUTS = new Map([
  ["Math.random", "chance"],
  ["crypto.getRandomValues", "chance"],
  ["crypto.randomUUID", "chance"],
  ["Date", "time"],
  ["performance.now", "time"],
]);

const GLOBAL_OBJECT = /^(globalThis|window|self)\./;

/** Refuses chance and the time of day, unless they come in through the world. */
export const noHiddenInput: Rule.RuleModule = {
  meta: {
    type: "problem",
    schema: [],
    messages: {
      chance:
        "Step 3 (examples): {{name}} gives another answer each time, so no example can say what to expect. Keep a Seed in the world, and use withRandom.",
      time: "Step 3 (examples): {{name}} gives another answer each time, so no example can say what to expect. Count ticks in the world instead.",
    },
  },
  create(context) {
    function check(node: Node, name: string | undefined): void {
      const messageId = HIDDEN_INPUTS.get(name ?? "");
      if (messageId !== undefined) context.report({ node, messageId, data: { name } });
    }

    return {
      MemberExpression: (node) => check(node, globalNameOf(context, node)),
      "VariableDeclarator[init] > ObjectPattern > Property"(property: Node) {
        const { init } = property.parent?.parent as Node & { init: Node };
        check(property, member(globalNameOf(context, init), fieldNameOf(property)));
      },
      "Program:exit"() {
        for (const scope of context.sourceCode.scopeManager.scopes) {
          for (const { identifier } of scope.references) {
            check(identifier as Node, globalNameOf(context, identifier as Node));
          }
        }
      },
    };
  },
};

/** `Math.random` for `window.Math["random"]`, and nothing for what the program itself defines. */
function globalNameOf(context: Rule.RuleContext, node: Node): string | undefined {
  if (node.type === "Identifier") return definitionOf(context, node) ? undefined : node.name;
  if (node.type !== "MemberExpression") return undefined;
  return member(globalNameOf(context, node.object as Node), fieldNameOf(node));
}

function member(object: string | undefined, field: string | undefined): string | undefined {
  return object && field && `${object}.${field}`.replace(GLOBAL_OBJECT, "");
}
