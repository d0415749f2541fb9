import type { Rule } from "eslint";
import { onDesignedFunction, type Node } from "../syntax.ts";

/** Comments that speak to a tool, or put the work off. */
const NO_PURPOSE = /^[\s*]*(eslint|@ts-|prettier-|TODO|FIXME|[^\p{L}]*$)/u;

/** Asks for a comment above each function. */
export const purpose: Rule.RuleModule = {
  meta: {
    type: "suggestion",
    schema: [],
    messages: {
      missing:
        "Step 2 (purpose): say what {{name}} computes, in a comment just above it: /** Like this. */",
    },
  },
  create: (context) =>
    onDesignedFunction(({ name, statement, label }) => {
      if (hasPurpose(context, firstOverload(context, statement, name))) return;
      context.report({ node: label as Node, messageId: "missing", data: { name } });
    }),
};

function hasPurpose({ sourceCode }: Rule.RuleContext, statement: Node): boolean {
  const previousLine = sourceCode.getTokenBefore(statement)?.loc.end.line;
  let top = statement.loc?.start.line ?? 0;
  for (const { loc, value } of sourceCode.getCommentsBefore(statement).reverse()) {
    // One beside the code above, or beyond a blank line, is about something else.
    if (!loc || loc.start.line === previousLine) return false;
    if (loc.end.line < top - 1 && !value.startsWith("*")) return false;
    if (!NO_PURPOSE.test(value)) return true;
    top = loc.start.line;
  }
  return false;
}

/** A function with several signatures has its purpose above the first. */
function firstOverload({ sourceCode }: Rule.RuleContext, statement: Node, name: string): Node {
  const first = sourceCode.ast.body.find((other) => {
    const declared = ("declaration" in other ? other.declaration : other) as Node | null;
    const isSignature = String(declared?.type) === "TSDeclareFunction";
    return isSignature && (declared as { id?: { name: string } }).id?.name === name;
  });
  return (first as Node | undefined) ?? statement;
}
