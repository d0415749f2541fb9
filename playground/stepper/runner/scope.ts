import type { Locals } from "../syntax.ts";

/** The value of a name whose definition has not run yet. */
const UNSET = Symbol("unset");

interface Binding {
  value: unknown;
  readonly isConstant?: boolean;
  /** For a name that lives in the running program. */
  readonly read?: () => unknown;
}

/** Local names, and those around them. A file's top level is not among them. */
export interface Scope {
  readonly names: Map<string, Binding>;
  readonly around: Scope | undefined;
}

export function newScope(around: Scope | undefined, locals?: Omit<Locals, "functions">): Scope {
  const names = new Map<string, Binding>();
  for (const name of locals?.constants ?? []) names.set(name, { value: UNSET, isConstant: true });
  for (const name of locals?.variables ?? []) names.set(name, { value: UNSET });
  return { names, around };
}

/** Each turn of a `for` has variables of its own, which a function made in it keeps. */
export function copyOfScope({ names, around }: Scope): Scope {
  return { names: new Map([...names].map(([name, binding]) => [name, { ...binding }])), around };
}

export function define(scope: Scope, name: string, value: unknown): void {
  const binding = scope.names.get(name);
  if (binding === undefined) scope.names.set(name, { value });
  else binding.value = value;
}

export function find(scope: Scope | undefined, name: string): Binding | undefined {
  for (let at = scope; at !== undefined; at = at.around) {
    const binding = at.names.get(name);
    if (binding !== undefined) return binding;
  }
  return undefined;
}

export function valueOf(binding: Binding, name: string): unknown {
  if (binding.value !== UNSET) return binding.read ? binding.read() : binding.value;
  throw new ReferenceError(`Cannot access '${name}' before initialization`);
}

export function assign(scope: Scope, name: string, value: unknown): void {
  const binding = find(scope, name);
  if (binding === undefined) throw new ReferenceError(`${name} cannot be changed here.`);
  valueOf(binding, name);
  if (binding.isConstant) throw new TypeError("Assignment to constant variable.");
  binding.value = value;
}

/** Those of these names that have a value by this time. */
export function valuesOf(scope: Scope, names: readonly string[]): [string, unknown][] {
  const values: [string, unknown][] = [];
  for (const name of names) {
    const binding = find(scope, name);
    try {
      if (binding && binding.value !== UNSET) values.push([name, valueOf(binding, name)]);
    } catch {
      // The running program has not defined it yet.
    }
  }
  return values;
}
