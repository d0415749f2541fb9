// Works out an expression as JavaScript does, and notes each part of it that becomes a value.
import { MUTATOR } from "../syntax.ts";
import type { Assignment, Call, Expression, Field, Item, Member } from "../syntax.ts";
import type { Context, Work } from "./context.ts";
import { BINARY, decides, isNothing, UNARY } from "./operators.ts";
import type { Inside } from "./recording.ts";
import { assign, define, find, newScope, valueOf, type Scope } from "./scope.ts";

/** What a link of `a?.b.c` gives to the next, once `a` is found to be missing. */
const SKIPPED = Symbol("skipped");

type Fields = Record<PropertyKey, unknown>;

/** With `isQuiet` a name or a field stays as it is written, so that `ball.center.x` is one step. */
export function* evaluate(node: Expression, scope: Scope, context: Context, isQuiet = false): Work {
  let value: unknown;
  try {
    switch (node.kind) {
      case "literal":
        return node.value;
      case "regexp":
        return new RegExp(node.source, node.flags);
      case "function": {
        const around = newScope(scope);
        value = context.closure(node.routine, around);
        if (node.ownName !== undefined) define(around, node.ownName, value);
        return value;
      }
      case "name":
        value = read(node.name, scope, context);
        if (isQuiet || speaksForItself(value, node.name)) return value;
        break;
      case "member":
        value = yield* fieldOf(
          node,
          yield* evaluate(node.object, scope, context, true),
          scope,
          context,
        );
        if (value === SKIPPED && node.isLast) value = undefined;
        if (isQuiet || value === SKIPPED || typeof value === "function") return value;
        break;
      case "call":
        return yield* call(node, scope, context);
      case "list":
        value = yield* itemsOf(node.items, scope, context);
        if (!node.items.some((item) => item.isSpread)) return value;
        break;
      case "record":
        value = yield* recordOf(node.fields, scope, context);
        if (node.fields.every((field) => field.key?.kind === "literal")) return value;
        break;
      case "template":
        value = "";
        for (const part of node.parts) {
          const piece = typeof part === "string" ? part : yield* evaluate(part, scope, context);
          value = (value as string).concat(piece as string);
        }
        break;
      case "unary": {
        const { operator, operand } = node;
        const isMissing = operator === "typeof" && isUndefinedName(operand, scope, context);
        const given = isMissing ? undefined : yield* evaluate(operand, scope, context);
        value = UNARY[operator]?.(given as number);
        break;
      }
      case "binary": {
        const left = (yield* evaluate(node.left, scope, context)) as number;
        value = BINARY[node.operator]?.(
          left,
          (yield* evaluate(node.right, scope, context)) as number,
        );
        break;
      }
      case "logical":
        value = yield* evaluate(node.left, scope, context);
        if (decides(node.operator, value)) break;
        return yield* choose(node, node.right, "The left side does not decide it.", scope, context);
      case "conditional": {
        const isMet = Boolean(yield* evaluate(node.test, scope, context));
        return yield* choose(node, isMet ? node.yes : node.no, verdict(isMet), scope, context);
      }
      case "assignment":
        return yield* assignment(node, scope, context);
    }
  } catch (thrown) {
    context.fail(scope, node, thrown);
    throw thrown;
  }
  const label = node.kind === "name" && node.isShorthand ? `${node.name}: ` : undefined;
  context.note(scope, { span: node, change: { kind: "value", value }, label });
  return value;
}

export function verdict(isMet: boolean): string {
  return isMet ? "The condition holds." : "The condition does not hold.";
}

function read(name: string, scope: Scope, context: Context): unknown {
  const binding = find(scope, name);
  return binding === undefined ? context.readTop(name) : valueOf(binding, name);
}

function isUndefinedName(node: Expression, scope: Scope, context: Context): boolean {
  if (node.kind !== "name" || find(scope, node.name) !== undefined) return false;
  try {
    context.readTop(node.name);
    return false;
  } catch (thrown) {
    return String(thrown).endsWith(" is not defined");
  }
}

/** A function's name says more than anything that could be put in its place. */
function speaksForItself(value: unknown, name: string): boolean {
  return typeof value === "function" || ["undefined", "NaN", "Infinity"].includes(name);
}

/** Is this a holder of functions, like `Math`, `random` or an imported module, and not data? */
function isToolbox(value: unknown): boolean {
  if (typeof value !== "object" || value === null) return typeof value === "function";
  if ([Math, JSON, console].includes(value as Math) || "__esModule" in value) return true;
  if (Object.getPrototypeOf(value) !== Object.prototype) return false;
  const fields = Object.values(Object.getOwnPropertyDescriptors(value));
  return fields.every((field) => typeof field.value === "function");
}

/** Shows the value of a name or a field that was read quietly. */
function reveal(node: Expression, value: unknown, scope: Scope, context: Context): void {
  if (value === SKIPPED || (node.kind !== "name" && node.kind !== "member")) return;
  context.note(scope, { span: node, change: { kind: "value", value } });
}

function* fieldOf(node: Member, object: unknown, scope: Scope, context: Context): Work {
  if (node.isOptional && isNothing(object)) reveal(node.object, object, scope, context);
  if (object === SKIPPED || (node.isOptional && isNothing(object))) return SKIPPED;
  const key =
    node.key.kind === "literal" ? node.key.value : yield* evaluate(node.key, scope, context);
  return (object as Fields)[key as PropertyKey];
}

function* choose(
  node: Expression,
  kept: Expression,
  reason: string,
  scope: Scope,
  context: Context,
): Work {
  context.note(scope, { span: node.bare, change: { kind: "choice", kept, reason } });
  const value = yield* evaluate(kept, scope, context);
  if (node.from !== node.bare.from && typeof value !== "function") {
    context.note(scope, { span: node, change: { kind: "value", value }, isSilent: true });
  }
  return value;
}

function* itemsOf(items: readonly Item[], scope: Scope, context: Context): Work<unknown[]> {
  const values: unknown[] = [];
  for (const { value: node, isSpread } of items) {
    const value = yield* evaluate(node, scope, context);
    if (isSpread) for (const item of iterable(value, context.textOf(node))) values.push(item);
    else values.push(value);
  }
  return values;
}

export function iterable(value: unknown, name: string): Iterable<unknown> {
  if (!isNothing(value) && Symbol.iterator in Object(value)) return value as Iterable<unknown>;
  throw new TypeError(`${name} is not iterable`);
}

function* recordOf(fields: readonly Field[], scope: Scope, context: Context): Work {
  let record = {};
  for (const field of fields) {
    const key = field.key && (yield* evaluate(field.key, scope, context));
    const value = yield* evaluate(field.value, scope, context);
    record = field.key
      ? { ...record, [key as PropertyKey]: value }
      : { ...record, ...(value as object) };
  }
  return record;
}

function* call(node: Expression & Call, scope: Scope, context: Context): Work {
  const { callee: head, isNew } = node;
  const method = head.kind === "member" && head.key.kind === "literal" ? head.key.value : "";
  const mutates = MUTATOR.test(String(method));
  let receiver: unknown, callee: unknown;
  if (head.kind === "member") {
    receiver = yield* evaluate(head.object, scope, context, true);
    if (context.isRecording() && !mutates && !isNothing(receiver) && !isToolbox(receiver)) {
      reveal(head.object, receiver, scope, context);
    }
    callee = yield* fieldOf(head, receiver, scope, context);
    if (callee === SKIPPED && head.isLast) callee = undefined;
  } else callee = yield* evaluate(head, scope, context);

  if (callee === SKIPPED || (node.isOptional && isNothing(callee))) {
    if (!node.isLast) return SKIPPED;
    context.note(scope, { span: node, change: { kind: "value", value: undefined } });
    return undefined;
  }
  const args = yield* itemsOf(node.items, scope, context);
  if (typeof callee !== "function") {
    throw new TypeError(`${context.textOf(head)} is not a ${isNew ? "constructor" : "function"}`);
  }
  const inside: Inside | undefined = context.isRecording()
    ? { calls: [], isCut: false }
    : undefined;
  const names = context.list(scope);
  let value: unknown;
  try {
    value = yield { callee, receiver, args, isNew, mutates, inside };
  } catch (thrown) {
    context.fail(scope, node, thrown, inside);
    throw thrown;
  }
  // `O.map(double)` says more than "a function" would.
  if (typeof value !== "function" || inside?.calls.length) {
    context.note(scope, { span: node, change: { kind: "value", value }, inside, names });
  }
  return value;
}

function* assignment(node: Expression & Assignment, scope: Scope, context: Context): Work {
  const { target, operator } = node;
  const isField = target.kind === "member";
  const object = (isField && (yield* evaluate(target.object, scope, context, true))) as Fields;
  const key = (isField && (yield* evaluate(target.key, scope, context))) as PropertyKey;
  const name = target.kind === "name" ? target.name : "";
  let old: unknown;
  if (operator !== "") old = isField ? object[key] : read(name, scope, context);
  const compute = BINARY[operator]; // there is none for =, &&=, ||= and ??=
  if (operator !== "" && compute === undefined && decides(operator, old)) {
    context.note(scope, { span: node, change: { kind: "value", value: old } });
    return old;
  }
  let value: unknown;
  if (node.value !== undefined) value = yield* evaluate(node.value, scope, context);
  else [old, value] = typeof old === "bigint" ? [old, 1n] : [Number(old), 1];
  if (compute !== undefined) value = compute(old as number, value as number);
  const names = context.list(scope);
  if (isField) object[key] = value;
  else assign(scope, name, value);

  const result = node.givesOldValue ? old : value;
  const shown = { kind: "value", value: node.isStatement ? value : result } as const;
  const label = node.isStatement ? `${context.textOf(target)} = ` : undefined;
  context.changed(isField ? "value" : "name");
  context.note(scope, {
    span: node,
    change: shown,
    label,
    names,
    isSilent: node.isStatement && operator === "",
  });
  return result;
}
