import { isImage } from "../render/index.ts";
import { findPart, showPath } from "./parts.ts";

/** Something that a world may not hold, and where it is. */
export interface Flaw {
  /** Such as `a function at world.ball.move`. */
  readonly what: string;
  readonly advice: string;
}

// Being frozen does not prove that an object was sealed: a student can freeze a parent alone. So a
// frozen object is walked once more, and then remembered. No object is walked more than twice.
let sealed = /* @__PURE__ */ new WeakSet();

/** The last world to be sealed. A run of steps starts from it, and skips even the lookup above. */
let latest: unknown;

/**
 * Freezes a world deeply, or reports its first flaw. `before` is a world that is already sealed:
 * whatever is in the same place in both is skipped, so the cost follows what changed.
 */
export function seal(world: unknown, before?: unknown): Flaw | undefined {
  if (world === latest || freezeChanges(world, before)) {
    latest = world;
    return undefined;
  }
  sealed = new WeakSet(); // the walk stopped halfway, so what it remembered is not to be trusted
  const found = findPart(world, (value) => refusalOf(value) !== undefined);
  const { what, advice } = refusalOf(found?.value) ?? NOT_A_NUMBER;
  const path = found?.path;
  return { what: path === undefined ? what : `${what} at ${showPath("world", path)}`, advice };
}

/** Freezes what is new in `world`. Returns false on meeting something that a world may not hold. */
function freezeChanges(world: unknown, before: unknown): boolean {
  const pending: unknown[] = [world, before];
  while (pending.length > 0) {
    const twin = pending.pop();
    const value = pending.pop();
    if (typeof value !== "object" || value === null) {
      if (typeof value === "function" || Number.isNaN(value)) return false;
    } else if (!sealed.has(value) && !isImage(value)) {
      if (Object.isFrozen(value)) sealed.add(value);
      if (!queueChanges(value, twin, pending)) return false;
      Object.freeze(value);
    }
  }
  return true;
}

/** Adds each part of `value` that differs from its twin's to `pending`, followed by that twin. */
function queueChanges(value: object, twin: unknown, pending: unknown[]): boolean {
  if (Array.isArray(value)) {
    const items: readonly unknown[] = Array.isArray(twin) ? twin : [];
    for (let index = 0; index < value.length; index += 1) {
      const item: unknown = value[index];
      if (item !== items[index]) pending.push(item, items[index]);
    }
    return true;
  }
  if (Object.getPrototypeOf(value) !== Object.prototype) {
    if (refusalOf(value) !== undefined) return false;
    lock(value);
    if (value instanceof Set) for (const item of value) pending.push(item, undefined);
    if (value instanceof Map) {
      const entries = twin instanceof Map ? twin : undefined;
      for (const [key, item] of value) {
        const old: unknown = entries?.get(key);
        if (old === undefined) pending.push(key, undefined);
        if (item !== old) pending.push(item, old);
      }
    }
  }
  const fields = (typeof twin === "object" && twin !== null ? twin : {}) as Record<string, unknown>;
  for (const name of Object.keys(value)) {
    const field = (value as Record<string, unknown>)[name];
    if (field !== fields[name]) pending.push(field, fields[name]);
  }
  return true;
}

/** The methods that change this object even when it is frozen. */
export function mutatorsOf(value: object): readonly string[] {
  if (value instanceof Map) return ["set", "delete", "clear"];
  if (value instanceof Set) return ["add", "delete", "clear"];
  if (!(value instanceof Date)) return [];
  return Object.getOwnPropertyNames(Date.prototype).filter((name) => name.startsWith("set"));
}

function lock(value: object): void {
  for (const name of mutatorsOf(value)) Reflect.defineProperty(value, name, { value: refuse });
}

function refuse(): never {
  throw new TypeError("Cannot change a frozen Map, Set or Date");
}

const NOT_A_NUMBER: Flaw = {
  what: 'NaN ("not a number")',
  advice: "NaN comes from arithmetic such as 0 / 0, or on a field that does not exist.",
};

function refusalOf(value: unknown): Flaw | undefined {
  if (Number.isNaN(value)) return NOT_A_NUMBER;
  if (typeof value === "function") {
    return { what: "a function", advice: "A world is only data. Did you mean to call it?" };
  }
  if (value instanceof Promise) {
    return { what: "a Promise", advice: "A handler cannot be async. Await before bigBang starts." };
  }
  if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer) {
    return { what: "a typed array", advice: "It cannot be frozen, so use an ordinary array." };
  }
  return undefined;
}
