import type TS from "typescript";
import { isBuiltIn, type Compiler } from "../../template/compiler.ts";
import { asMethodCall, isComparison, quoted, typesOf, type Finding, type Rule } from "../syntax.ts";

/** The methods that look for the very same value, and the method that can be told how to compare. */
const SEARCHES = new Map([
  ["includes", "some"],
  ["indexOf", "findIndex"],
  ["lastIndexOf", "findLastIndex"],
]);

/** Refuses each way of asking whether two records are the very same one: two equal ones are not. */
export const isEqual: Rule = (compiler, node) => {
  const { ts } = compiler;
  if (isComparison(compiler, node)) return comparison(compiler, node);
  if (ts.isSwitchStatement(node)) {
    const cases = node.caseBlock.clauses.filter(ts.isCaseClause);
    if (!cases.some(({ expression }) => isData(compiler, expression))) return undefined;
    const instead = `if (isEqual(${quoted(node.expression, "a")}, …)) for each case`;
    return finding(node.expression, "switch", instead);
  }
  return search(compiler, node);
};

function comparison(compiler: Compiler, node: TS.BinaryExpression): Finding | undefined {
  const { left, operatorToken, right } = node;
  if (!isData(compiler, left) || !isData(compiler, right)) return undefined;
  const operator = operatorToken.getText();
  const not = operator.startsWith("!") ? "!" : "";
  return finding(node, operator, `${not}isEqual(${quoted(left, "a")}, ${quoted(right, "b")})`);
}

function search(compiler: Compiler, node: TS.Node): Finding | undefined {
  const call = asMethodCall(compiler, node);
  const [wanted, other] = call?.args ?? [];
  if (call === undefined || wanted === undefined) return undefined;
  const { object, method } = call;
  const better = SEARCHES.get(method);
  if (better === undefined && !["has", "get", "is"].includes(method)) return undefined;
  const owner = ownerOf(compiler, (node as TS.CallExpression).expression);
  if (owner === undefined || !isData(compiler, wanted)) return undefined;
  const [list, item] = [quoted(object, "list"), quoted(wanted, "item")];
  if (owner === "ObjectConstructor") {
    return other && finding(node, "Object.is", `isEqual(${item}, ${quoted(other, "b")})`);
  }
  const question = `(each) => isEqual(each, ${item})`;
  if (better !== undefined) return finding(node, method, `${list}.${better}(${question})`);
  if (!/^(Readonly)?(Set|Map)$/.test(owner)) return undefined;
  const instead =
    method === "has"
      ? `[...${list}.keys()].some(${question})`
      : `[...${list}].find(([each]) => isEqual(each, ${item}))`;
  return finding(node, method, instead);
}

/** The name of the language's own type that a method belongs to, if it belongs to one. */
function ownerOf(compiler: Compiler, method: TS.Node): string | undefined {
  const symbol = compiler.checker.getSymbolAtLocation(method);
  const owner =
    symbol && isBuiltIn(compiler, symbol) ? symbol.declarations?.[0]?.parent : undefined;
  return owner && compiler.ts.isInterfaceDeclaration(owner) ? owner.name.text : undefined;
}

/** Could this be a record, a list or an image? A function or an instance of a class is only itself. */
function isData(compiler: Compiler, value: TS.Node): boolean {
  const { ts } = compiler;
  return typesOf(compiler, value).some((type) => {
    const parts = type.isIntersection() ? type.types : [type];
    const isInstance = ((type.getSymbol()?.flags ?? 0) & ts.SymbolFlags.Class) !== 0;
    const isObject = parts.every(({ flags }) => flags & ts.TypeFlags.Object);
    return isObject && !isInstance && type.getCallSignatures().length === 0;
  });
}

function finding(at: TS.Node, what: string, instead: string): Finding {
  return {
    at,
    message: `Step 5 (definition): ${what} does not look inside records, lists or images, so two equal ones count as different. Write ${instead}.`,
  };
}
