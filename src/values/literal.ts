import { classNameOf } from "../messages/show-value.ts";
import { isImage } from "../render/index.ts";
import { fieldAccessor } from "./parts.ts";

/** Nobody reads a longer or deeper world in a test. The limits also end a walk round a cycle. */
const MOST_VALUES = 1500;
const DEEPEST = 12;

const LINE_WIDTH = 90;

/**
 * A world as code, or undefined if it cannot be written. As a "value" the code rebuilds it exactly.
 * As an "expectation" it is what `toEqual` accepts, which ignores classes and can pass over images.
 */
export function literalOf(world: unknown, use: "value" | "expectation"): string | undefined {
  let written = 0;

  function write(value: unknown, depth: number, isExact: boolean): string | undefined {
    written += 1;
    if (written > MOST_VALUES || depth > DEEPEST) return undefined;
    if (typeof value !== "object" || value === null) return writePrimitive(value);
    if (isImage(value)) return isExact || depth === 0 ? undefined : "expect.anything()";
    if (value instanceof Date) return `new Date(${value.getTime()})`;
    const kind = classNameOf(value);
    const inner = (part: unknown): string | undefined => write(part, depth + 1, isExact);
    const exact = (part: unknown): string | undefined => write(part, depth + 1, true);
    if (kind === "Array") return enclose("[", value as unknown[], inner, "]");
    if (kind === "Set") return enclose("new Set([", value as Set<unknown>, exact, "])");
    if (kind === "Map") return enclose("new Map([", value as Map<unknown, unknown>, exact, "])");
    if (!isOnlyFields(value) || (isExact && kind !== undefined)) return undefined;
    const field = ([name, part]: [string, unknown]): string | undefined => {
      const code = inner(part);
      return code === undefined ? undefined : `${writeName(name)}: ${code}`;
    };
    return enclose("{ ", Object.entries(value), field, " }");
  }

  return write(world, 0, use === "value");
}

/** Items between brackets: on one line if they fit, and otherwise on a line each. */
export function enclose<T>(
  open: string,
  items: Iterable<T>,
  write: (item: T) => string | undefined,
  close: string,
): string | undefined {
  const codes: string[] = [];
  for (const item of items) {
    const code = write(item);
    if (code === undefined) return undefined;
    codes.push(code);
  }
  const line = codes.length === 0 ? open.trim() + close.trim() : open + codes.join(", ") + close;
  if (line.length <= LINE_WIDTH && !line.includes("\n")) return line;
  return [open.trim(), ...codes.map((code) => `  ${indent(code)},`), close.trim()].join("\n");
}

/** Moves all lines but the first one level in. */
export function indent(code: string): string {
  return code.replaceAll("\n", "\n  ");
}

function writePrimitive(value: unknown): string | undefined {
  if (typeof value === "symbol") return undefined;
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "bigint") return `${value}n`;
  return Object.is(value, -0) ? "-0" : String(value);
}

/** The name of a field, quoted if it has to be. */
export function writeName(name: string): string {
  if (name === "__proto__") return '["__proto__"]'; // any other spelling sets the prototype
  return fieldAccessor(name).startsWith(".") ? name : JSON.stringify(name);
}

function isOnlyFields(value: object): boolean {
  const isRecord = Object.prototype.toString.call(value) === "[object Object]";
  return (
    isRecord && !(Symbol.iterator in value) && Object.getOwnPropertySymbols(value).length === 0
  );
}
