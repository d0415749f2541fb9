import type TS from "typescript";
import { COUNTERS, type CoverageMap } from "./map.ts";
import { divide } from "./regions.ts";
import { holds } from "./syntax.ts";

/**
 * A transformer that makes a file tell its `Counters` what runs. It has to be the first of the
 * `before` transformers. The text before `start` is left alone, and the map counts from there.
 */
export function withCounters(
  ts: typeof TS,
  onMap: (map: CoverageMap) => void,
  start = 0,
): TS.TransformerFactory<TS.SourceFile> {
  return (context) => (source) => {
    const { factory } = context;
    const { map, entries, sequels, constants, checks } = divide(ts, source, start);
    onMap(map);
    const member = (name: string): TS.Expression =>
      factory.createPropertyAccessExpression(factory.createIdentifier(COUNTERS), name);
    const call = (name: string, region: number, ...rest: TS.Expression[]): TS.Expression =>
      factory.createCallExpression(member(name), undefined, [
        factory.createNumericLiteral(region),
        ...rest,
      ]);

    /** `seen[3] || see(3)`: while a game plays, all that a counter costs is to read one byte. */
    const counter = (region: number): TS.Expression =>
      factory.createLogicalOr(
        factory.createElementAccessExpression(member("seen"), region),
        call("see", region),
      );

    function entered(region: number, node: TS.Node): TS.Node {
      if (ts.isExpression(node)) {
        return factory.createParenthesizedExpression(factory.createComma(counter(region), node));
      }
      const first = factory.createExpressionStatement(counter(region));
      return ts.isBlock(node)
        ? factory.updateBlock(node, [first, ...node.statements])
        : factory.createBlock([first, node as TS.Statement]);
    }

    /** `check(3, () => …)`, or `await checkLater(3, async () => …)` if the code waits. */
    function watched(name: string, region: number, original: TS.Node, code: TS.Node): TS.Node {
      if (holds(ts, original, ts.isYieldExpression)) return code;
      const waits = holds(ts, original, ts.isAwaitExpression);
      const modifiers = waits ? [factory.createModifier(ts.SyntaxKind.AsyncKeyword)] : undefined;
      const run = factory.createArrowFunction(
        modifiers,
        undefined,
        [],
        undefined,
        undefined,
        code as TS.Expression,
      );
      const watching = ts.setSourceMapRange(
        call(waits ? `${name}Later` : name, region, run),
        original,
      );
      return waits ? factory.createAwaitExpression(watching) : watching;
    }

    function visit(node: TS.Node): TS.VisitResult<TS.Node> {
      const [check, constant, entry, sequel] = [checks, constants, entries, sequels].map((it) =>
        it.get(node),
      );
      let code = ts.visitEachChild(node, visit, context);
      if (check !== undefined) code = watched("check", check, node, code);
      if (constant !== undefined) code = watched("constant", constant, node, code);
      if (entry !== undefined) code = entered(entry, code);
      return sequel === undefined
        ? code
        : [factory.createExpressionStatement(counter(sequel)), code];
    }
    return ts.visitEachChild(source, visit, context);
  };
}
