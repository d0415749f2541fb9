// The other end of what language/hooks.ts puts in a compiled file.
import type { Outline, Routine } from "../syntax.ts";
import { newScope, type Scope } from "./scope.ts";

/** A routine's id, the values of its parameters, and a reader for each name that it captures. */
export type Entry = readonly [id: string, ...values: unknown[]];

/** A compiled file knows this as `$stepper`. */
export interface Hooks {
  isOn: boolean;
  /** If this says yes, the stepper has done the function's work, and `result` is its answer. */
  readonly enter: (entry: Entry) => boolean;
  result?: unknown;
  readonly beginCheck: (entry: Entry) => unknown;
  readonly endCheck: (begun: unknown, result: unknown) => unknown;
  /** The file's top-level names. */
  names?: object;
}

/** For where nothing can be stepped, as in a downloaded game. */
export function idleHooks(): Hooks {
  return { isOn: false, enter: () => false, beginCheck: () => 0, endCheck: (_, result) => result };
}

/** A file, or a line from the prompt, as it runs. */
export interface Unit {
  readonly file: string;
  outline: Outline | undefined;
  readonly hooks: Hooks;
  /** For a line, the names that the prompt can see. */
  readonly around: object | undefined;
}

export function readTop({ hooks, around }: Unit, name: string): unknown {
  if (hooks.names && Object.hasOwn(hooks.names, name)) return Reflect.get(hooks.names, name);
  if (around && name in around) return Reflect.get(around, name);
  if (name in globalThis || name === "this") return Reflect.get(globalThis, name);
  throw new ReferenceError(`${name} is not defined`);
}

/** The names with which the running program entered a routine. */
export function scopeOf({ own, captured }: Routine, entry: Entry): Scope {
  const scope = newScope(undefined);
  own.forEach((name, index) => scope.names.set(name, { value: entry[1 + index] }));
  captured.forEach((name, index) => {
    const read = entry[1 + own.length + index] as () => unknown;
    scope.names.set(name, { value: undefined, isConstant: true, read });
  });
  return scope;
}

const ids = new WeakMap<object, string>();

/** The id in a compiled function's own hook. A library's function has none. */
export function idIn(callee: object): string {
  let id = ids.get(callee);
  if (id === undefined) {
    const text = Function.prototype.toString.call(callee);
    ids.set(callee, (id = /\$stepper\.enter\)\(\[\s*"([^"]*)"/.exec(text)?.[1] ?? ""));
  }
  return id;
}
