// Better words for a statement, a call or an operator that is used wrongly.
import ts from "typescript";
import { didYouMean, nearestName } from "../../../src/messages/nearest-name.ts";
import { quoted } from "../../../src/tools/lint/syntax.ts";
import { adviceOnField } from "../../../src/world/guards/other-fields.ts";
import { adviceOnSharedField } from "../../../src/world/players/expect.ts";
import { adviceOnEnds } from "../../../src/world/random.ts";
import { alternativesOf, replacing, type Complaint, type Slip, type Wording } from "./slip.ts";

const SOMETIMES_NO_RETURN =
  "This function can reach its end without giving back a value. Does every case have a return?";

export const USAGE_SLIPS: readonly Slip[] = [
  [
    [2355],
    () =>
      "This function should give back a value, but it has no return. Write return before its answer.",
  ],
  [[2366, 7030], () => SOMETIMES_NO_RETURN],
  [[7027], () => "This code can never run. If it follows a return, is a } missing above it?"],
  [[7029], () => "This case runs on into the next. Write return before its answer."],
  [[1108], () => "This return is outside every function. Move it above the function's last }."],
  [[1313], () => "This ; ends the if before it has done anything. Delete it."],
  [[1312], () => "A field is given its value with :, not =. Write { x: 1 }."],
  [[1155], ({ node }) => `A constant needs its value. Write const ${node.getText()} = …;`],
  [
    [2695],
    () =>
      "Only the last of these values is kept. For a list, write [a, b, c]; for a point, posn(x, y).",
  ],
  [
    [2364],
    () =>
      "The left of = cannot be given a value. To compare, write ===. In a check, write a comma.",
  ],
  [
    [2538],
    ({ node }) =>
      ts.isObjectLiteralExpression(node)
        ? "A call has ( ) round its arguments, not [ ]."
        : undefined,
  ],
  [[2447], () => "Write && for “and”, and || for “or”: each sign twice."],
  [[2554, 2555], argumentCount],
  [[2353, 2561], unknownField],
  [[2349], notCallable],
  [[2365], chainedComparison],
  [[2362, 2363, 2365], arithmetic],
  [[2774], ({ node }) => `${node.getText()} is a function. Call it: ${node.getText()}(…).`],
];

function argumentCount({ checker, node }: Complaint): string | undefined {
  const isCall = (it: ts.Node): it is ts.CallExpression => it !== node && ts.isCallExpression(it);
  const call =
    ts.isCallExpression(node) && !ts.isCallExpression(node.parent)
      ? node
      : ts.findAncestor(node, isCall);
  if (call === undefined) return undefined;
  const [signature, ...others] = checker.getTypeAtLocation(call.expression).getCallSignatures();
  if (signature === undefined || others.length > 0) return undefined;
  const [name, given] = [quoted(call.expression, "this function"), call.arguments];
  const names = signature.parameters.map((parameter) => parameter.name);
  const dice = /\.(int|real)$/.exec(name)?.[1] as "int" | "real" | undefined;
  if (dice !== undefined && names.join() === "low,high" && given.length < 2) {
    const limit = given[0] && quoted(given[0], "n");
    return `${name} ${adviceOnEnds(dice, /^\d+$/.test(limit ?? "") ? Number(limit) : limit)}`;
  }
  if (name === "bigBang")
    return "bigBang takes one record. Write bigBang({ initial: …, toDraw: … }).";
  const whole = `${name}(${names.join(", ")})`;
  if (given.length > names.length) return `${name} is given too many arguments. Write ${whole}.`;
  return `${name} is given too few arguments. Write ${whole}.`;
}

function unknownField({ checker, node }: Complaint): string | undefined {
  const record = node.parent.parent;
  if (!ts.isObjectLiteralExpression(record)) return undefined;
  const kinds = alternativesOf(checker.getContextualType(record));
  const fields = [
    ...new Set(kinds.flatMap((kind) => kind.getProperties().map(({ name }) => name))),
  ];
  const name = node.getText().replace(/["']/g, "");
  if (fields.includes("toDraw") && fields.includes("onJoin"))
    return `A program for several players has no field "${name}"${adviceOnSharedField(name)}`;
  if (fields.includes("toDraw"))
    return `A program has no field "${name}"${adviceOnField(name, fields)}`;
  if (fields.includes(name)) return `This kind of record has no field "${name}". Delete it.`;
  const advice = didYouMean(name.length > 1 ? nearestName(name, fields) : undefined);
  return `This record has no field "${name}"${advice || ". Add it to the data definition, or delete it here."}`;
}

function notCallable({ checker, node }: Complaint): string {
  const callee = ts.isPropertyAccessExpression(node.parent) ? node.parent : node;
  const name = quoted(callee, "this");
  const type = checker.getTypeAtLocation(callee);
  const hasArguments = ts.isCallExpression(callee.parent) && callee.parent.arguments.length > 0;
  if (hasArguments && type.flags & ts.TypeFlags.NumberLike)
    return `To multiply, write ${name} * (…).`;
  if (hasArguments && checker.isArrayLikeType(type))
    return `For an item of a list, write ${name}[…].`;
  return `${name} is not a function. Write it with no ( ) after it.`;
}

/** `0 < x < 10`. */
function chainedComparison({ node }: Complaint): Wording | undefined {
  if (!ts.isBinaryExpression(node) || !ts.isBinaryExpression(node.left)) return undefined;
  const { left, operatorToken, right } = node;
  if (![left.operatorToken, operatorToken].every((it) => /^[<>]=?$/.test(it.getText()))) return;
  const both = `${left.getText()} && ${left.right.getText()} ${operatorToken.getText()} ${right.getText()}`;
  return replacing(node, both, `Compare two things at a time. Write ${both}.`);
}

/** Arithmetic on what is not a number. */
function arithmetic({ checker, node }: Complaint): string | undefined {
  const parts = ts.isBinaryExpression(node) ? [node.left, node.right] : [node];
  for (const part of parts) {
    const [type, code] = [checker.getTypeAtLocation(part), quoted(part, "this")];
    const name = checker.typeToString(type);
    if (name === "Number") return "Write number, not Number, as the type.";
    if (name === "Image")
      return "An image is not a number. Write beside(a, b), overlay(a, b) or scale(2, a).";
    if (type.getCallSignatures().length > 0) return `${code} is a function. Call it: ${code}(…).`;
    if (checker.isArrayLikeType(type))
      return `${code} is a list. Write [...a, ...b] to join two, or ${code}.length.`;
    const field = type.flags & ts.TypeFlags.Object ? type.getProperties()[0]?.name : undefined;
    if (field !== undefined)
      return `${code} is a record. Write one of its fields, as in ${code}.${field}.`;
  }
  return undefined;
}
