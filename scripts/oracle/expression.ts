import * as library from "../../src/index.ts";

/** A call, as its function's name and then its arguments. `["list", …]` is an array. */
export type Call = readonly [name: string, ...Expression[]];
export type Expression = Call | string | number | boolean;

/** The value that this library gives an expression. It also runs in a browser. */
export function evaluate(expression: Expression): unknown {
  if (typeof expression !== "object") return expression;
  const [name, ...operands] = expression;
  const values = operands.map(evaluate);
  if (name === "list") return values;
  const named = (library as Record<string, unknown>)[name];
  if (named === undefined) throw new Error(`${name} is not exported`);
  return typeof named === "function" ? Reflect.apply(named, undefined, values) : named;
}
