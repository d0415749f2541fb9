// Runs statements and patterns as JavaScript does, and notes each choice that they make.
import type { Each, Locals, Loop, Part, Pattern, Span, Statement, Switch, Try } from "../syntax.ts";
import type { Context, Work } from "./context.ts";
import { evaluate, iterable, verdict } from "./evaluate.ts";
import { isNothing } from "./operators.ts";
import { copyOfScope, define, newScope, type Scope } from "./scope.ts";

/** How a statement ended, if the next is not to run. */
type Exit = { readonly value: unknown } | "break" | "continue" | undefined;

export function* execute(node: Statement, scope: Scope, context: Context): Work<Exit> {
  try {
    switch (node.kind) {
      case "block":
        return yield* executeAll(node.statements, enter(node, scope, context), context);
      case "return":
        return { value: node.value && (yield* evaluate(node.value, scope, context)) };
      case "throw":
        throw yield* evaluate(node.value, scope, context);
      case "do":
        yield* evaluate(node.value, scope, context);
        if (node.value.kind === "call") remove(node, scope, context);
        return undefined;
      case "define":
        for (const { target, value } of node.definitions) {
          yield* bind(target, value && (yield* evaluate(value, scope, context)), scope, context);
        }
        return undefined;
      case "if": {
        const isMet = Boolean(yield* evaluate(node.test, scope, context));
        const branch = isMet ? node.yes : node.no;
        keep(node, branch ? [branch] : [], verdict(isMet), scope, context);
        return branch && (yield* execute(branch, scope, context));
      }
      case "switch":
        return yield* executeSwitch(node, scope, context);
      case "loop":
        return yield* executeLoop(node, scope, context);
      case "each":
        return yield* executeEach(node, scope, context);
      case "try":
        return yield* executeTry(node, scope, context);
      case "break":
      case "continue":
        return node.kind;
      case "nothing":
        return undefined;
    }
  } catch (thrown) {
    context.fail(scope, node, thrown);
    throw thrown;
  }
}

function* executeAll(nodes: readonly Statement[], scope: Scope, context: Context): Work<Exit> {
  for (const node of nodes) {
    const exit = yield* execute(node, scope, context);
    if (exit !== undefined) return exit;
  }
  return undefined;
}

function enter(locals: Locals, around: Scope, context: Context): Scope {
  if (locals.constants.length + locals.variables.length === 0) return around;
  const scope = newScope(around, locals);
  for (const routine of locals.functions)
    define(scope, routine.name, context.closure(routine, scope));
  return scope;
}

/** Notes that only these statements are left of a larger one. A lone block loses its braces. */
function keep(
  span: Span,
  nodes: readonly Statement[],
  reason: string,
  scope: Scope,
  context: Context,
): void {
  const left = nodes.length === 1 && nodes[0]?.kind === "block" ? nodes[0].statements : nodes;
  const [first, last] = [left[0], left.at(-1)];
  const kept = first && last && { from: first.from, to: last.to };
  context.note(scope, { span, change: { kind: "choice", kept, reason } });
}

function remove(span: Span, scope: Scope, context: Context): void {
  const change = { kind: "choice", kept: undefined, reason: "" } as const;
  context.note(scope, { span, change, isSilent: true });
}

function alwaysLeaves(node: Statement): boolean {
  if (node.kind === "block") return node.statements.some(alwaysLeaves);
  if (node.kind === "if") return alwaysLeaves(node.yes) && !!node.no && alwaysLeaves(node.no);
  return ["return", "throw", "break", "continue"].includes(node.kind);
}

function* executeSwitch(node: Switch, around: Scope, context: Context): Work<Exit> {
  const value = yield* evaluate(node.value, around, context);
  const scope = enter(node, around, context);
  let chosen = node.cases.find(({ test }) => test === undefined);
  let reason = chosen ? "No case matches, so the default is taken." : "No case matches.";
  for (const candidate of node.cases) {
    const { test } = candidate;
    if (test === undefined || (yield* evaluate(test, scope, context)) !== value) continue;
    [chosen, reason] = [candidate, `The case ${context.textOf(test)} matches.`];
    break;
  }
  const rest = chosen ? node.statements.slice(chosen.start) : [];
  keep(node, rest.slice(0, rest.findIndex(alwaysLeaves) + 1 || undefined), reason, scope, context);
  const exit = yield* executeAll(rest, scope, context);
  if (exit !== "break") return exit;
  remove(node, scope, context);
  return undefined;
}

function turn(span: Span, scope: Scope, context: Context): void {
  context.turn();
  context.note(scope, { span, change: { kind: "turn" } });
}

function leave(node: Span, exit: Exit, scope: Scope, context: Context): Exit {
  if (typeof exit === "object") return exit;
  keep(node, [], "The loop is over.", scope, context);
  return undefined;
}

function* executeLoop(node: Loop, around: Scope, context: Context): Work<Exit> {
  let scope = newScope(around, node);
  if (node.first) yield* execute(node.first, scope, context);
  scope = copyOfScope(scope);
  for (let isTested = node.testsFirst; ; isTested = true) {
    if (isTested && node.test && !(yield* evaluate(node.test, scope, context))) break;
    if (isTested && !node.testsFirst) turn(node, scope, context);
    const exit = yield* execute(node.body, scope, context);
    if (exit !== undefined && exit !== "continue") return leave(node, exit, scope, context);
    scope = copyOfScope(scope);
    if (node.next) yield* evaluate(node.next, scope, context);
    if (node.testsFirst) turn(node, scope, context);
  }
  return leave(node, undefined, scope, context);
}

function* keysOf(value: unknown): Iterable<string> {
  for (const key in value as object) yield key;
}

function* executeEach(node: Each, around: Scope, context: Context): Work<Exit> {
  const source = yield* evaluate(node.source, newScope(around, node), context);
  const items = node.takesKeys ? keysOf(source) : iterable(source, context.textOf(node.source));
  let last: Scope | undefined;
  for (const item of items) {
    if (last !== undefined) turn(node.body, last, context);
    const scope = (last = newScope(around, node));
    yield* bind(node.target, item, scope, context);
    const exit = yield* execute(node.body, scope, context);
    if (exit !== undefined && exit !== "continue") return leave(node, exit, scope, context);
  }
  return leave(node, undefined, last ?? around, context);
}

function* executeTry(node: Try, around: Scope, context: Context): Work<Exit> {
  function* attempt(): Work<Exit> {
    try {
      return yield* execute(node.body, around, context);
    } catch (thrown) {
      if (node.rescue === undefined) throw thrown;
      context.recover();
      const scope = newScope(around, node);
      if (node.target) yield* bind(node.target, thrown, scope, context);
      const span = { from: node.from, to: node.last ? node.body.to : node.to };
      if (!node.last) keep(span, [node.rescue], "The error is caught.", scope, context);
      return yield* execute(node.rescue, scope, context);
    }
  }
  if (node.last === undefined) return yield* attempt();
  let exit: Exit;
  try {
    exit = yield* attempt();
  } catch (thrown) {
    context.recover();
    exit = yield* execute(node.last, around, context);
    if (exit === undefined) throw thrown;
    return exit;
  }
  return (yield* execute(node.last, around, context)) ?? exit;
}

/** Gives the names in a pattern the parts of a value. */
export function* bind(
  pattern: Pattern,
  value: unknown,
  scope: Scope,
  context: Context,
): Work<void> {
  function* bindPart({ target, fallback }: Part, part: unknown): Work<void> {
    const given = part === undefined && fallback ? yield* evaluate(fallback, scope, context) : part;
    yield* bind(target, given, scope, context);
  }

  if (pattern.kind === "name") {
    define(scope, pattern.name, value);
    context.changed("name");
  } else if (pattern.kind === "list") {
    const items = iterable(value, typeof value)[Symbol.iterator]();
    for (const part of pattern.parts) {
      const item: unknown = part?.isRest
        ? [...{ [Symbol.iterator]: () => items }]
        : items.next().value;
      if (part !== undefined) yield* bindPart(part, item);
    }
    items.return?.();
  } else {
    if (isNothing(value))
      throw new TypeError(`Cannot destructure ${String(value)}: it has no fields.`);
    const taken: PropertyKey[] = [];
    for (const part of pattern.parts) {
      if (part.isRest) {
        const rest = { ...value };
        for (const key of taken) Reflect.deleteProperty(rest, key);
        yield* bindPart(part, rest);
      } else {
        const key = (part.key && (yield* evaluate(part.key, scope, context))) as PropertyKey;
        taken.push(key);
        yield* bindPart(part, (value as Record<PropertyKey, unknown>)[key]);
      }
    }
  }
}
