import type { Rule } from "eslint";
import tseslint from "typescript-eslint";
import { borrow } from "../borrow.ts";
import { annotationOf, hasReturnType, onDesignedFunction, type Node } from "../syntax.ts";

/** Asks each function for the types of its parameters and of its result. */
export const signature: Rule.RuleModule = {
  meta: {
    type: "suggestion",
    schema: [],
    messages: {
      parameter:
        "Step 2 (signature): say what kind of data {{parameter}} is, as in ({{parameter}}: number).",
      result:
        "Step 2 (signature): say what kind of data {{name}} returns, after its parameters, as in (…): Image.",
      any: "Step 1 (data definition): any says nothing about the data. Name a type, or define one.",
    },
  },
  create: (context) => ({
    ...borrow(tseslint.plugin, "no-explicit-any", context, (node) =>
      context.report({ node, messageId: "any" }),
    ),
    ...onDesignedFunction(({ name, node, label }) => {
      // `const tick: Handler = (world) => …` has its signature on the left.
      if (node.parent.type === "VariableDeclarator" && annotationOf(node.parent.id)) return;
      for (const parameter of node.params) {
        if (parameter.type === "AssignmentPattern" || annotationOf(parameter)) continue;
        const data = { parameter: context.sourceCode.getText(parameter) };
        context.report({ node: parameter, messageId: "parameter", data });
      }
      if (hasReturnType(node)) return;
      context.report({ node: label as Node, messageId: "result", data: { name } });
    }),
  }),
};
