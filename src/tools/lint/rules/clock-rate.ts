import type TS from "typescript";
import type { Compiler } from "../../template/compiler.ts";
import { fieldNameOf, valueBehind, valueOfField, type Rule } from "../syntax.ts";

/** How many names deep a number is looked for. A definition may be in terms of itself. */
const DEEPEST = 5;

/** Asks about a rate below 1, which is how Racket writes a fast clock. A comment says that it is meant. */
export const clockRate: Rule = (compiler, node) => {
  const { ts, file } = compiler;
  if (!ts.isObjectLiteralElement(node) || fieldNameOf(compiler, node) !== "ticksPerSecond") return;
  const at = valueOfField(compiler, node);
  const rate = numberIn(compiler, at, DEEPEST);
  const isExplained = /^[ ,]*\/[/*]/.test(file.text.slice(node.end));
  if (!(0 < rate && rate < 1) || isExplained) return undefined;
  const seconds = Number((1 / rate).toPrecision(3));
  return {
    at,
    message: `This clock ticks once in ${seconds} seconds: Racket's on-tick takes the seconds between ticks, but this is the ticks in a second. Write ticksPerSecond: ${seconds}, or say in a comment beside it that it is meant to be slow.`,
  };
};

/** The value of a number, a quotient or a name for one. Anything else is NaN. */
function numberIn(compiler: Compiler, written: TS.Node, depth: number): number {
  const { ts, checker } = compiler;
  const type = checker.getTypeAtLocation(written);
  if (type.isNumberLiteral()) return type.value;
  const node = valueBehind(compiler, written);
  if (ts.isNumericLiteral(node)) return Number(node.text);
  if (depth === 0 || !ts.isBinaryExpression(node) || node.operatorToken.getText() !== "/")
    return NaN;
  return numberIn(compiler, node.left, depth - 1) / numberIn(compiler, node.right, depth - 1);
}
