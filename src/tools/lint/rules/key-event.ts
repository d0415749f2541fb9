import type { Rule } from "eslint";
import {
  annotationOf,
  definitionOf,
  fieldNameOf,
  isFunction,
  type FunctionNode,
  type Node,
} from "../syntax.ts";

const KEY_HANDLERS = ["onKey", "onRelease"];

/** Refuses `key: string`, under which `key === "ArrowLeft"` compiles and is never true. */
export const keyEvent: Rule.RuleModule = {
  meta: {
    type: "problem",
    schema: [],
    messages: {
      string:
        "Step 2 (signature): a key is a KeyEvent, not any string. Write {{name}}: KeyEvent, and the compiler will catch a misspelt key.",
    },
  },
  create(context) {
    const reported = new Set<object>();

    function refuseString(parameter: FunctionNode["params"][number] | undefined): void {
      if (parameter?.type !== "Identifier" || reported.has(parameter)) return;
      if (String(annotationOf(parameter)?.type) !== "TSStringKeyword") return;
      reported.add(parameter);
      context.report({ node: parameter, messageId: "string", data: { name: parameter.name } });
    }

    return {
      ":function > Identifier.params[name=/^_?(key|keyEvent)$/]": refuseString,
      Property(property) {
        if (!KEY_HANDLERS.includes(fieldNameOf(property) ?? "")) return;
        refuseString(functionBehind(context, property.value as Node)?.params[1]);
      },
    };
  },
};

/** The function that is written here, or that is named here and defined in this file. */
function functionBehind(context: Rule.RuleContext, value: Node): FunctionNode | undefined {
  const defined = (definitionOf(context, value)?.node as Node | undefined) ?? value;
  const candidate = defined.type === "VariableDeclarator" ? (defined.init as Node | null) : defined;
  return isFunction(candidate) ? candidate : undefined;
}
