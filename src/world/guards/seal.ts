import { isImage } from "../../render/index.ts";
import { isSound } from "../../sound/sound.ts";
import { findPart, showPath } from "../../values/parts.ts";

/** Something that a world may not hold, and where it is. */
export interface Flaw {
  /** Such as `a function at world.ball.move`. */
  readonly what: string;
  readonly advice: string;
  readonly mistake: "nan" | "returns";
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
  const flaw = refusalOf(found?.value) ?? NOT_A_NUMBER;
  const path = found?.path;
  return path === undefined
    ? flaw
    : { ...flaw, what: `${flaw.what} at ${showPath("world", path)}` };
}

/** Freezes what is new in `world`. Returns false on meeting something that a world may not hold. */
function freezeChanges(world: unknown, before: unknown): boolean {
  const pending: unknown[] = [];
  if (!queue(world, before, pending)) return false;
  while (pending.length > 0) {
    const twin = pending.pop();
    const value = pending.pop() as object;
    if (!Object.isExtensible(value)) {
      if (sealed.has(value)) continue;
      sealed.add(value);
    }
    if (!queueParts(value, twin, pending)) return false;
    Object.freeze(value);
  }
  return true;
}

/** Checks a simple value now. An object joins `pending`, followed by its twin, unless it is that twin. */
function queue(value: unknown, twin: unknown, pending: unknown[]): boolean {
  if (typeof value !== "object") return typeof value !== "function" && !Number.isNaN(value);
  if (value !== twin && value !== null && !isImage(value)) pending.push(value, twin);
  return true;
}

/** Queues each part of `value`, with the same part of its twin. */
function queueParts(value: object, twin: unknown, pending: unknown[]): boolean {
  if (Array.isArray(value)) return queueItems(value, Array.isArray(twin) ? twin : [], pending);
  if (Object.getPrototypeOf(value) !== Object.prototype) {
    if (isSound(value)) return true;
    if (refusalOf(value) !== undefined || !queueEntries(value, twin, pending)) return false;
    lock(value);
  }
  const fields = value as Record<string, unknown>;
  // Engines run this pair, for…in and hasOwnProperty, several times faster than Object.keys.
  for (const name in fields) {
    if (!Object.prototype.hasOwnProperty.call(fields, name)) continue;
    const field = fields[name];
    const old = typeof field === "object" ? (twin as typeof fields | undefined)?.[name] : undefined;
    if (!queue(field, old, pending)) return false;
  }
  return true;
}

function queueItems(
  items: readonly unknown[],
  old: readonly unknown[],
  pending: unknown[],
): boolean {
  for (let index = 0; index < items.length; index += 1) {
    const item = items[index];
    if (!queue(item, typeof item === "object" ? old[index] : undefined, pending)) return false;
  }
  return true;
}

function queueEntries(value: object, twin: unknown, pending: unknown[]): boolean {
  if (value instanceof Set) return queueItems([...value], [], pending);
  if (!(value instanceof Map)) return true;
  const entries = twin instanceof Map ? twin : undefined;
  for (const [key, item] of value) {
    const old: unknown = entries?.get(key);
    if (old === undefined && !queue(key, undefined, pending)) return false;
    if (!queue(item, old, pending)) return false;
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
  mistake: "nan",
};

function refusalOf(value: unknown): Flaw | undefined {
  if (Number.isNaN(value)) return NOT_A_NUMBER;
  if (typeof value === "function") {
    return notData("a function", "A world is only data. Did you mean to call it?");
  }
  if (value instanceof Promise) {
    return notData("a Promise", "A handler cannot be async. Await before bigBang starts.");
  }
  if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer) {
    return notData("a typed array", "It cannot be frozen, so use an ordinary array.");
  }
  return undefined;
}

function notData(what: string, advice: string): Flaw {
  return { what, advice, mistake: "returns" };
}
