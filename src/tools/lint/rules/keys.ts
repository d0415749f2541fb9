import type TS from "typescript";
import { isKey, KEY_NAMES, NAMED_KEYS } from "../../../world/keys.ts";
import { membersOf, type Compiler } from "../../template/compiler.ts";
import {
  asMethodCall,
  bare,
  declarationOf,
  fieldNameOf,
  isComparison,
  isFunction,
  nodesIn,
  valueBehind,
  valueOfField,
  type Rule,
} from "../syntax.ts";

const KEY_HANDLERS = ["onKey", "onRelease"];
const LOOKUPS = ["includes", "indexOf", "has", "get"];
const KEY_PARAMETER = /^_?(key|keyEvent)$/;

/** Our name for a key, by another name for it in lower case. */
const OUR_NAMES = new Map<string, string>([
  ...NAMED_KEYS.map((key) => [key, key] as const),
  ...Object.entries(KEY_NAMES).map(([name, key]) => [name.toLowerCase(), key] as const),
  ...["left", "right", "up", "down"].map((key) => [`${key}arrow`, key] as const),
  ...Object.entries({ space: " ", spacebar: " ", esc: "escape", return: "\r", "\n": "\r" }),
  ...Object.entries({ del: "\u007F", ctrl: "control", numpadenter: "\r" }),
  ...Object.entries({ shiftleft: "shift", shiftright: "rshift" }),
  ...Object.entries({ controlleft: "control", controlright: "rcontrol" }),
]);

/** Refuses `key: string`, under which `key === "ArrowLeft"` compiles and is never true. */
export const keyEvent: Rule = (compiler, node) => {
  const { ts } = compiler;
  if (!ts.isParameter(node) || node.type?.kind !== ts.SyntaxKind.StringKeyword) return undefined;
  const isPlain = ts.isIdentifier(node.name) && !node.initializer && !node.modifiers;
  if (!isPlain || !isKeyParameter(compiler, node)) return undefined;
  return {
    at: node,
    message: `Step 2 (signature): a key is a KeyEvent, not any string. Write ${node.name.getText()}: KeyEvent, and the compiler will catch a misspelt key.`,
  };
};

/** Refuses a browser's name for a key, wherever a key is meant. */
export const keyName: Rule = (compiler, node) =>
  namesOfKeysIn(compiler, node).flatMap((at) => {
    const given = (at as Partial<TS.StringLiteral>).text ?? "";
    const key = isKey(given) ? undefined : ourNameFor(given);
    if (key === undefined) return [];
    const replacement = JSON.stringify(key).replace("\u007F", "\\u007F");
    const message = `Step 1 (data definition): no key is called ${JSON.stringify(given)} here. Write ${replacement}.`;
    return { at, message, replacement };
  });

function ourNameFor(given: string): string | undefined {
  const name = given.toLowerCase().replace(/[ _-]/g, "");
  const typed = /^(?:key([a-z])|(?:digit|numpad)(\d)|(f\d\d?))$/.exec(name)?.slice(1).join("");
  return OUR_NAMES.get(name) ?? (isKey(typed) ? typed : undefined);
}

/** The strings and the names of fields that this node takes for keys. */
function namesOfKeysIn(compiler: Compiler, node: TS.Node): readonly TS.Node[] {
  const { ts, checker } = compiler;
  if (ts.isStringLiteralLike(node)) {
    const other = comparedWith(compiler, node);
    const isMeant = other
      ? holdsKey(compiler, other)
      : isKeyType(compiler, checker.getContextualType(node));
    return isMeant ? [node] : [];
  }
  const call = asMethodCall(compiler, node);
  if (call?.args[0] && LOOKUPS.includes(call.method) && holdsKey(compiler, call.args[0])) {
    // Those of a list of KeyEvents are found by their type.
    return keysOf(compiler, tableBehind(compiler, call.object))
      .filter(ts.isStringLiteralLike)
      .filter((item) => !isKeyType(compiler, checker.getContextualType(item)));
  }
  const table = tableOfKeys(compiler, node);
  const record = table && tableBehind(compiler, table);
  if (record === undefined || !ts.isObjectLiteralExpression(record)) return [];
  return record.properties.flatMap(({ name }) => name ?? []);
}

/** The list or the record that is written for a table, inside any `as` or `new Set(…)`. */
function tableBehind(compiler: Compiler, table: TS.Node): TS.Node {
  const { ts } = compiler;
  const unwrapped = (wrapped: TS.Node): TS.Node => {
    const node = bare(compiler, wrapped);
    if (ts.isAsExpression(node) || ts.isSatisfiesExpression(node))
      return unwrapped(node.expression);
    return ts.isNewExpression(node) && node.arguments?.[0] ? unwrapped(node.arguments[0]) : node;
  };
  return unwrapped(valueBehind(compiler, unwrapped(table)));
}

/** A list's items, or the first of each pair, as a `Map` is given them. */
function keysOf({ ts }: Compiler, list: TS.Node): readonly TS.Node[] {
  const items = ts.isArrayLiteralExpression(list) ? list.elements : [];
  return items.flatMap((item) =>
    ts.isArrayLiteralExpression(item) ? item.elements.slice(0, 1) : item,
  );
}

/** The other side of a comparison, or what the `switch` of a `case` is on. */
function comparedWith(compiler: Compiler, node: TS.Node): TS.Node | undefined {
  const { parent } = node;
  if (compiler.ts.isCaseClause(parent)) return parent.parent.parent.expression;
  if (!isComparison(compiler, parent)) return undefined;
  return parent.left === node ? parent.right : parent.left;
}

/** The record of `controls: {…}` or of `MOVES[key]`. */
function tableOfKeys(compiler: Compiler, node: TS.Node): TS.Node | undefined {
  const { ts } = compiler;
  if (ts.isElementAccessExpression(node)) {
    return holdsKey(compiler, node.argumentExpression) ? node.expression : undefined;
  }
  const isControls = ts.isObjectLiteralElement(node) && fieldNameOf(compiler, node) === "controls";
  return isControls ? valueOfField(compiler, node) : undefined;
}

function holdsKey(compiler: Compiler, value: TS.Node): boolean {
  const { ts, checker } = compiler;
  if (isKeyType(compiler, checker.getTypeAtLocation(value))) return true;
  const call = asMethodCall(compiler, value);
  if (call?.method === "toLowerCase") return holdsKey(compiler, call.object);
  const parameter = declarationOf(compiler, bare(compiler, value));
  if (parameter === undefined || !ts.isParameter(parameter)) return false;
  const type = checker.getTypeAtLocation(parameter);
  const isAnyString = (type.flags & (ts.TypeFlags.String | ts.TypeFlags.Any)) !== 0;
  return isKeyType(compiler, type) || (isAnyString && isKeyParameter(compiler, parameter));
}

/** KeyEvent is known by a member that no other type has, since a test on it takes its name away. */
function isKeyType(compiler: Compiler, type: TS.Type | undefined): boolean {
  const members = type === undefined ? [] : membersOf(compiler, type);
  return members.some((member) => member.isStringLiteral() && member.value === "rcontrol");
}

/** Is it named for a key, or is it the key of one of this file's key handlers? */
function isKeyParameter(compiler: Compiler, parameter: TS.ParameterDeclaration): boolean {
  const owner = parameter.parent;
  if (!isFunction(compiler, owner)) return false;
  if (KEY_PARAMETER.test(parameter.name.getText())) return true;
  return owner.parameters[1] === parameter && keyHandlersIn(compiler).includes(owner);
}

const keyHandlers = new WeakMap<TS.SourceFile, readonly TS.Node[]>();

function keyHandlersIn(compiler: Compiler): readonly TS.Node[] {
  const { ts, file } = compiler;
  const handlers =
    keyHandlers.get(file) ??
    nodesIn(file)
      .filter(ts.isObjectLiteralElement)
      .filter((field) => KEY_HANDLERS.includes(fieldNameOf(compiler, field) ?? ""))
      .map((field) => valueBehind(compiler, valueOfField(compiler, field)));
  keyHandlers.set(file, handlers);
  return handlers;
}
