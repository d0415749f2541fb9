// Better words for a value of the wrong kind, and for a call with the wrong arguments.
import ts from "typescript";
import { didYouMean, nearestName } from "../../../src/messages/nearest-name.ts";
import { quoted } from "../../../src/tools/lint/syntax.ts";
import { adviceOnField } from "../../../src/world/guards/other-fields.ts";
import { adviceOnEnds } from "../../../src/world/random.ts";
import {
  alternativesOf,
  replacing,
  stringsOf,
  wantedAt,
  type Complaint,
  type Slip,
  type Wording,
} from "./slip.ts";

/** A value that is not of the type wanted, as an argument or elsewhere. */
const MISMATCH = [2322, 2345, 2739, 2740, 2741, 2820];

const SOMETIMES_NO_RETURN =
  "This function can reach its end without giving back a value. Does every case have a return?";

export const VALUE_SLIPS: readonly Slip[] = [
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
  [[2554, 2555], argumentCount],
  [[2353, 2561], unknownField],
  [[2349], notCallable],
  [[2365], chainedComparison],
  [[2362, 2363, 2365], arithmetic],
  [[2774], ({ node }) => `${node.getText()} is a function. Call it: ${node.getText()}(…).`],
  [[2532, 18048, 18047], ({ node }) => mayBeMissing(quoted(node, "this"))],
  [[2367, 2678, ...MISMATCH], unlistedString],
  [MISMATCH, mismatch],
];

function mayBeMissing(what: string): string {
  return `There may be no ${what}: a list can be empty, or a search find nothing. Give it a name with const, and ask first: if (it === undefined) return …;`;
}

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

/** The value that a complaint is about, when it points at a field's name, a constant's or a return. */
function valueOf(node: ts.Node): ts.Node {
  const { parent } = node;
  if (ts.isReturnStatement(node)) return node.expression ?? node;
  const isNamed = ts.isPropertyAssignment(parent) || ts.isVariableDeclaration(parent);
  return isNamed && parent.name === node ? (parent.initializer ?? node) : node;
}

/** `"soild"`, or `light === "blue"`. */
function unlistedString(complaint: Complaint): Wording | undefined {
  const value = valueOf(complaint.node);
  const sides = ts.isBinaryExpression(value) ? [value.right, value.left] : [value];
  const given = sides.find(ts.isStringLiteral);
  const listed = given && stringsOf(wantedAt(complaint, given));
  if (given === undefined || listed === undefined || listed.length < 2) return undefined;
  const meant = nearestName(given.text, listed);
  const start = `${quoted(given, "This string")} is not one of the choices here`;
  if (meant !== undefined)
    return replacing(given, JSON.stringify(meant), start + didYouMean(meant));
  const some = listed.slice(0, 8).map((it) => JSON.stringify(it));
  return { message: `${start}. Write one of ${some.join(", ")}${listed.length > 8 ? ", …" : "."}` };
}

function mismatch(complaint: Complaint): Wording | string | undefined {
  const { checker, node, said } = complaint;
  const value = valueOf(node);
  if (ts.isReturnStatement(value)) return "Write the answer after return, on the same line.";
  const missing =
    /Property '(\w+)' is missing|missing the following properties from type .*: (.*)/.exec(said);
  const fields = missing?.[1] ?? missing?.[2];
  if (fields !== undefined && ts.isObjectLiteralExpression(value)) {
    const copy = fields.includes("toDraw")
      ? ""
      : " To keep the rest of a record as it is, start with { ...world, … }.";
    return `This record lacks ${fields}. Add ${fields.replace(/,.*/, "")}: … to it.${copy}`;
  }
  const wanted = wantedAt(complaint, value);
  if (wanted === undefined) return undefined;
  const [given, code] = [checker.getTypeAtLocation(value), quoted(value, "…")];
  const fits = (type: ts.Type): boolean => checker.isTypeAssignableTo(type, wanted);
  const isFunction = (type: ts.Type): boolean =>
    type.getNonNullableType().getCallSignatures().length > 0;
  if (isFunction(wanted)) {
    return isFunction(given) ? wrongFunction(complaint, value, given, wanted) : notFunction(value);
  }
  if (isFunction(given)) return `${quoted(value, "This")} is a function. Call it: ${code}(…).`;
  if (
    given.getNonNullableType() !== given &&
    fits(given.getNonNullableType()) &&
    !(given.getNonNullableType().flags & ts.TypeFlags.Never)
  ) {
    return mayBeMissing(quoted(value, "such value"));
  }
  if (ts.isStringLiteral(value) && /^-?[\d.]+$/.test(value.text) && fits(checker.getNumberType())) {
    return replacing(value, value.text, `A number has no quotes round it. Write ${value.text}.`);
  }
  const names = [wanted, checker.getBaseTypeOfLiteralType(given)].map((it) =>
    checker.typeToString(it),
  );
  if (names.join() === "string,number") {
    return `A string is needed here, and this is a number. Write String(${code}).`;
  }
  if (names.join() === "Image,string") {
    return `An Image is needed here, and this is a string. Write text(${code}, 20, "black").`;
  }
  if (!names.every((name) => /^[\w[\] |"]{1,40}$/.test(name)) || names[0] === names[1])
    return undefined;
  return `This is of type ${names[1]}, where ${names[0]} is needed. ${placeOf(complaint, value)}`;
}

/** What to look at, for a value that is simply of another type. */
function placeOf({ checker }: Complaint, { parent }: ts.Node): string {
  if (!ts.isCallExpression(parent)) return "Change the value, or the type that is written for it.";
  const names = checker.getResolvedSignature(parent)?.parameters.map(({ name }) => name) ?? [];
  return `The order is ${quoted(parent.expression, "")}(${names.join(", ")}).`;
}

/** `onTick: fall(0)`. */
function notFunction(value: ts.Node): Wording | string {
  if (!ts.isCallExpression(value)) {
    return `A function is needed here. Write its name, or (world) => ${quoted(value, "…")}.`;
  }
  const name = value.expression.getText();
  return replacing(value, name, `Give the function itself, without calling it. Write ${name}.`);
}

function wrongFunction(
  { checker }: Complaint,
  value: ts.Node,
  given: ts.Type,
  wanted: ts.Type,
): string | undefined {
  const [ours] = given.getCallSignatures();
  const [theirs] = wanted.getNonNullableType().getCallSignatures();
  if (ours === undefined || theirs === undefined) return undefined;
  const name = ts.isIdentifier(value) ? value.text : "This function";
  if (ours.getReturnType().flags & ts.TypeFlags.Void) {
    return `${name} gives back no value. Write return before its answer.`;
  }
  const shape = checker.signatureToString(theirs);
  return shape.length > 100
    ? undefined
    : `${name} does not fit here. Give it the signature ${shape}.`;
}
