// Better words for a value that is not of the kind that is wanted.
import ts from "typescript";
import { didYouMean, nearestName } from "../../../src/messages/nearest-name.ts";
import { asMethodCall, quoted } from "../../../src/tools/lint/syntax.ts";
import {
  alternativesOf,
  replacing,
  stringsOf,
  valueOf,
  wantedAt,
  type Complaint,
  type Slip,
  type Wording,
} from "./slip.ts";

/** TypeScript's numbers for a value of another type, as an argument or elsewhere, and in a comparison. */
export const MISMATCH = [2322, 2345, 2739, 2740, 2741, 2820];
const NEVER_EQUAL = [2367, 2678];

export const VALUE_SLIPS: readonly Slip[] = [
  [[2531, 2532, 18047, 18048], (complaint) => mayBeMissing(complaint, complaint.node)],
  [[2845], () => "Nothing is === to NaN. Write Number.isNaN(…)."],
  [[...NEVER_EQUAL, ...MISMATCH], needlessQuotes],
  [[...NEVER_EQUAL, ...MISMATCH], unlistedString],
  [MISMATCH, mismatch],
];

function mayBeMissing({ checker }: Complaint, value: ts.Node): string {
  const kinds = alternativesOf(checker.getTypeAtLocation(value));
  const none = kinds.some(({ flags }) => flags & ts.TypeFlags.Null) ? "null" : "undefined";
  const code = quoted(value, "such value");
  return ts.isIdentifier(value)
    ? `${value.text} may be ${none}. Ask first: if (${value.text} === ${none}) return …;`
    : `There may be no ${code}: a list can be empty, or a search find nothing. Give it a name with const, and ask first: if (it === ${none}) return …;`;
}

/** The string that a complaint is about, alone or as one side of a comparison. */
function stringIn(node: ts.Node): ts.StringLiteral | undefined {
  const value = valueOf(node);
  const sides = ts.isBinaryExpression(value) ? [value.right, value.left] : [value];
  return sides.find(ts.isStringLiteral);
}

/** `"soild"`, or `light === "blue"`. */
function unlistedString(complaint: Complaint): Wording | undefined {
  const given = stringIn(complaint.node);
  const listed = given && stringsOf(wantedAt(complaint, given));
  if (given === undefined || listed === undefined || listed.length < 2) return undefined;
  const meant = given.text.length > 1 ? nearestName(given.text, listed) : undefined;
  const start = `${quoted(given, "This string")} is not one of the choices here`;
  if (meant !== undefined)
    return replacing(given, JSON.stringify(meant), start + didYouMean(meant));
  const some = listed.slice(0, 8).map((it) => JSON.stringify(it));
  return { message: `${start}. Write one of ${some.join(", ")}${listed.length > 8 ? ", …" : "."}` };
}

/** `"8"` for 8, or `"true"` for true. */
function needlessQuotes(complaint: Complaint): Wording | undefined {
  const given = stringIn(complaint.node);
  const wanted = given && wantedAt(complaint, given);
  if (given === undefined || wanted === undefined) return undefined;
  const isNumber = /^-?[\d.]+$/.test(given.text);
  if (!isNumber && !/^(true|false)$/.test(given.text)) return undefined;
  const kind = isNumber ? ts.TypeFlags.NumberLike : ts.TypeFlags.BooleanLike;
  if (!alternativesOf(wanted).some(({ flags }) => flags & kind)) return undefined;
  return replacing(given, given.text, `In quotes, this is a string. Write ${given.text}.`);
}

function mismatch(complaint: Complaint): Wording | string | undefined {
  const { checker, node, said } = complaint;
  const value = valueOf(node);
  if (ts.isReturnStatement(value)) return "Write the answer after return, on the same line.";
  const missing =
    /Property '(\w+)' is missing|missing the following properties from type .*: (.*)/.exec(said);
  const fields = missing?.[1] ?? missing?.[2];
  if (fields !== undefined && ts.isObjectLiteralExpression(value)) {
    const copy = /\b(initial|toDraw)\b/.test(fields)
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
    return mayBeMissing(complaint, value);
  }
  if (given.flags & ts.TypeFlags.Void && asMethodCall(complaint, value)?.method === "forEach") {
    return "forEach gives back nothing. Write map.";
  }
  if (ts.isArrayLiteralExpression(value) && said.includes("target allows only 1")) {
    return "A type such as [number] is a list of just one. Write readonly number[].";
  }
  if (wanted.flags & ts.TypeFlags.Void) {
    return "void says that this function gives back nothing. In its place, write the type of the answer.";
  }
  if (ts.isIdentifier(value) && /Type 'string' is not assignable to type '"/.test(said)) {
    return `${code} has no type written, so its strings count as any string. Write const ${code}: ${checker.typeToString(wanted)} = ….`;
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
  if (/^(World|Shared)Event,string$/.test(names.join())) {
    return `An event is needed here, and this is a string. Write press(${code}).`;
  }
  if (/^readonly (World|Shared)Event\[\],(World|Shared)Event$/.test(names.join())) {
    return `A list of events is needed here. Write [${code}].`;
  }
  if (!names.every((name) => /^[\w[\] |"]{1,40}$/.test(name)) || names[0] === names[1])
    return undefined;
  return `This is of type ${names[1]}, where ${names[0]} is needed. ${adviceOnType(complaint, value, wanted)}`;
}

/** What to look at, for a value that is simply of another type. */
function adviceOnType({ checker }: Complaint, { parent }: ts.Node, wanted: ts.Type): string {
  if (!ts.isCallExpression(parent)) {
    const isOwn = wanted.getSymbol()?.declarations?.[0]?.getSourceFile() === parent.getSourceFile();
    const fields = isOwn ? wanted.getProperties().map(({ name }) => `${name}: …`) : [];
    return fields.length > 0
      ? `Write a whole record: { ${fields.join(", ")} }.`
      : "Change the value, or the type that is written for it.";
  }
  const names = checker.getResolvedSignature(parent)?.parameters.map(({ name }) => name) ?? [];
  return `The order is ${quoted(parent.expression, "")}(${names.join(", ")}).`;
}

/** `onTick: fall(0)`. */
function notFunction(value: ts.Node): Wording | string {
  const { parent } = value;
  const callee = ts.isCallExpression(parent) ? parent.expression.getText() : "";
  if (callee === "checkError") {
    const message = `checkError makes the call itself. Write () => ${quoted(value, "…")}.`;
    return replacing(value, `() => ${value.getText()}`, message);
  }
  if (/^check(Expect|Within)$/.test(callee)) {
    return "A check compares an answer, not a function. Call the function: checkExpect(f(…), …).";
  }
  if (ts.isStringLiteral(value)) {
    return replacing(value, value.text, `A function's name has no quotes. Write ${value.text}.`);
  }
  if (!ts.isCallExpression(value)) {
    if (callee === "checkSatisfied") {
      return "checkSatisfied needs a function that asks about the answer. Write its name, or one like (answer) => answer > 0.";
    }
    const parameter = ts.isCallExpression(parent) ? "item" : "world";
    return `A function is needed here. Write its name, or (${parameter}) => ${quoted(value, "…")}.`;
  }
  const name = value.expression.getText();
  return replacing(value, name, `Give the function itself, without calling it. Write ${name}.`);
}

function wrongFunction(
  { checker, file }: Complaint,
  value: ts.Node,
  given: ts.Type,
  wanted: ts.Type,
): Wording | string | undefined {
  const [ours] = given.getCallSignatures();
  const [theirs] = wanted.getNonNullableType().getCallSignatures();
  if (ours === undefined || theirs === undefined) return undefined;
  const name = ts.isIdentifier(value) ? value.text : "This function";
  if (ours.getReturnType().flags & ts.TypeFlags.Void) {
    const message = `${name} gives back no value. Write return before its answer.`;
    const defined = ours.declaration && ts.getNameOfDeclaration(ours.declaration);
    const isHere = defined?.getSourceFile() === file;
    return isHere ? { message, from: defined.getStart(), to: defined.end } : message;
  }
  const shape = checker.signatureToString(theirs);
  return shape.length > 100
    ? undefined
    : `${name} does not fit here. Give it the signature ${shape}.`;
}
