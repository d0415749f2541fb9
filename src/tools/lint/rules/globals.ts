// The language's own functions that do not give the same answer each time, or in each browser.
import type TS from "typescript";
import type { Compiler } from "../../template/compiler.ts";
import { bare, declarationOf, fieldNameOf, isAccess, type Rule } from "../syntax.ts";

const CHANCE = "Keep a Seed in the world, and use withRandom.";
const TIME = "Count ticks in the world instead.";

const HIDDEN_INPUTS = new Map([
  ["Math.random", CHANCE],
  ["crypto.getRandomValues", CHANCE],
  ["crypto.randomUUID", CHANCE],
  ["Date", TIME],
  ["performance.now", TIME],
]);

/** The functions whose last digits the language leaves to each engine, and what to do instead. */
const UNPORTABLE: readonly (readonly [RegExp, string])[] = [
  [/^Math\.sin$/, "Use sinDegrees(angle), which takes degrees."],
  [/^Math\.cos$/, "Use cosDegrees(angle), which takes degrees."],
  [/^Math\.tan$/, "Use sinDegrees(angle) / cosDegrees(angle), which take degrees."],
  [/^Math\.(asin|acos|atan2?)$/, "Use angleOf(posn(x, y)), which gives degrees."],
  [/^Math\.hypot$/, "Use distance(a, b), or Math.sqrt(x * x + y * y)."],
  [/^(Math\.pow|\*\*)$/, "Multiply, as in x * x, or use Math.sqrt."],
  [
    /^Math\.(exp|expm1|log|log1p|log2|log10|cbrt|a?(sin|cos|tan)h)$/,
    "Use +, -, *, / and Math.sqrt, or keep the answers in a list.",
  ],
];

const GLOBAL_OBJECT = /^(globalThis|window|self)\./;

/** Refuses chance and the time of day, unless they come in through the world. */
export const noHiddenInput: Rule = (compiler, node) => {
  const name = globalNameOf(compiler, node) ?? "";
  const instead = HIDDEN_INPUTS.get(name);
  if (instead === undefined) return undefined;
  return {
    at: node,
    message: `Step 3 (examples): ${name} gives another answer each time, so no example can say what to expect. ${instead}`,
  };
};

/** Refuses the arithmetic under which a play in one browser goes another way in the next. */
export const portableMath: Rule = (compiler, node) => {
  const name = isInexactPower(compiler, node) ? "**" : (globalNameOf(compiler, node) ?? "");
  const instead = UNPORTABLE.find(([pattern]) => pattern.test(name))?.[1];
  if (instead === undefined) return undefined;
  return {
    at: node,
    message: `Step 5 (definition): ${name} differs a little from one browser to the next, which breaks replay. ${instead}`,
  };
};

/** `**` is `Math.pow` by another name. A square, or a power of two, is let pass. */
function isInexactPower({ ts }: Compiler, node: TS.Node): boolean {
  if (!ts.isBinaryExpression(node) || node.operatorToken.getText() !== "**") return false;
  return ![node.left, node.right].some((side) => ts.isNumericLiteral(side) && side.text === "2");
}

/** `Math.random` for `window.Math["random"]`, and nothing for what the program itself defines. */
function globalNameOf(compiler: Compiler, node: TS.Node): string | undefined {
  const { ts } = compiler;
  if (ts.isIdentifier(node)) {
    return isUse(compiler, node) && !declarationOf(compiler, node) ? node.text : undefined;
  }
  const whole = wholeOf(compiler, node);
  const object = whole && globalNameOf(compiler, bare(compiler, whole));
  const field = object && fieldNameOf(compiler, node);
  return field && `${object}.${field}`.replace(GLOBAL_OBJECT, "");
}

/** The `Math` of `Math.random` and of `const { random } = Math`. */
function wholeOf(compiler: Compiler, node: TS.Node): TS.Node | undefined {
  const { ts } = compiler;
  if (isAccess(compiler, node)) return node.expression;
  const owner = ts.isBindingElement(node) ? node.parent.parent : undefined;
  return owner && ts.isVariableDeclaration(owner) ? owner.initializer : undefined;
}

/** Does this name stand for something, rather than name a field or what is being defined? */
function isUse({ ts }: Compiler, node: TS.Identifier): boolean {
  const { parent } = node;
  const { name, propertyName } = parent as Partial<TS.BindingElement>;
  if (ts.isQualifiedName(parent)) return parent.left === node;
  return ts.isShorthandPropertyAssignment(parent) || (name !== node && propertyName !== node);
}
