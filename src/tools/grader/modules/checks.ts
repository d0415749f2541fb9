import type TS from "typescript";
import { createNames } from "../../coverage/names.ts";
import { holds } from "../../coverage/syntax.ts";

/** Where a check is written. */
export interface CheckSite {
  readonly file: string;
  readonly line: number;
  /** The start of its text. */
  readonly code: string;
}

/** Runs a check, and the working out of its arguments. Compiled code finds it as `import.meta.check`. */
export type CheckRunner = (site: CheckSite, run: () => unknown) => unknown;

const LONGEST_CODE = 300;

/** A transformer that hands each check to a `CheckRunner`, so that none can stop its file. */
export function withWatchedChecks(
  ts: typeof TS,
  file: string,
): TS.TransformerFactory<TS.SourceFile> {
  return (context) => (source) => {
    const { factory } = context;
    const { isCheck } = createNames(ts);

    function visit(node: TS.Node): TS.Node {
      const visited = ts.visitEachChild(node, visit, context);
      const written = ts.getOriginalNode(node);
      if (written.pos < 0 || !isCheck(written) || holds(ts, written, ts.isYieldExpression)) {
        return visited;
      }
      const line = source.getLineAndCharacterOfPosition(written.getStart()).line + 1;
      const code = written.getText().slice(0, LONGEST_CODE);
      const site = factory.createObjectLiteralExpression([
        factory.createPropertyAssignment("file", factory.createStringLiteral(file)),
        factory.createPropertyAssignment("line", factory.createNumericLiteral(line)),
        factory.createPropertyAssignment("code", factory.createStringLiteral(code)),
      ]);
      const waits = holds(ts, written, ts.isAwaitExpression);
      const run = factory.createArrowFunction(
        waits ? [factory.createModifier(ts.SyntaxKind.AsyncKeyword)] : undefined,
        undefined,
        [],
        undefined,
        undefined,
        visited as TS.Expression,
      );
      const call = factory.createCallExpression(
        factory.createIdentifier("import.meta.check"),
        undefined,
        [site, run],
      );
      return waits ? factory.createAwaitExpression(call) : call;
    }
    return ts.visitEachChild(source, visit, context);
  };
}

/** Does this compiled code hold a check? */
export function hasChecks({ code }: { readonly code: string }): boolean {
  return code.includes("import.meta.check(");
}
