/** An object with a method of this name, such as an image, puts itself into words. */
export const SHOW_SELF = Symbol.for("big-bang-ts.show");

const LONGEST_STRING = 60;
const MOST_ITEMS = 6;
const DEEPEST = 2;

/** Writes any value much as a student would type it, cut short enough for an error message. */
export function showValue(value: unknown): string {
  return showAt(value, 0);
}

/** What a `catch` caught, in words. JavaScript can throw anything, not only errors. */
export function showThrown(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : showValue(thrown);
}

/** The name of the class that made this object, unless it is a plain record. */
export function classNameOf(value: object): string | undefined {
  const prototype = Object.getPrototypeOf(value) as { constructor?: { name?: string } } | null;
  // Asking for the prototype's prototype also recognises a record from another frame.
  if (prototype === null || Object.getPrototypeOf(prototype) === null) return undefined;
  return prototype.constructor?.name ?? "Object";
}

function showAt(value: unknown, depth: number): string {
  switch (typeof value) {
    case "string":
      return JSON.stringify(
        value.length > LONGEST_STRING ? `${value.slice(0, LONGEST_STRING)}…` : value,
      );
    case "function":
      return value.name === "" ? "a function" : `the function ${value.name}`;
    case "bigint":
      return `${value}n`;
    case "object":
      return value === null ? "null" : showObject(value, depth);
    case "number":
    case "boolean":
    case "symbol":
    case "undefined":
      return String(value);
  }
}

function showObject(value: object, depth: number): string {
  if (SHOW_SELF in value) return (value as { [SHOW_SELF]: () => string })[SHOW_SELF]();
  if (value instanceof Promise) return "a Promise (is an await missing?)";
  if (value instanceof Date) return `Date(${value.getTime()})`;
  const inner = (part: unknown): string => showAt(part, depth + 1);
  if (Array.isArray(value)) return `[${showSome(value, depth, inner)}]`;
  if (value instanceof Set) return `Set {${showSome(value, depth, inner)}}`;
  if (value instanceof Map) {
    return `Map {${showSome(value, depth, ([key, item]) => `${inner(key)} => ${inner(item)}`)}}`;
  }
  const fields = showSome(Object.entries(value), depth, ([key, item]) => `${key}: ${inner(item)}`);
  return `${classNameOf(value) ?? ""} ${fields === "" ? "{}" : `{ ${fields} }`}`.trimStart();
}

function showSome<T>(items: Iterable<T>, depth: number, show: (item: T) => string): string {
  const shown: string[] = [];
  for (const item of items) {
    if (depth >= DEEPEST || shown.length === MOST_ITEMS) return [...shown, "…"].join(", ");
    shown.push(show(item));
  }
  return shown.join(", ");
}
