import { enclose, writeName } from "./literal.ts";
import { hasParts } from "./parts.ts";
import { classNameOf, showValue } from "../messages/show-value.ts";

/** What lies past these is cut short with "…". A world that shares its parts can be vast as text. */
const DEEPEST = 40;
const MOST_VALUES = 200_000;

/** A whole world, much as a student would type it. */
export function printWorld(world: unknown): string {
  const ancestors = new Set<object>();
  let printed = 0;

  function print(value: unknown): string {
    printed += 1;
    if (typeof value === "string") return JSON.stringify(value);
    if (!hasParts(value)) return showValue(value);
    if (ancestors.has(value)) return "(itself)";
    if (ancestors.size >= DEEPEST) return "…";
    ancestors.add(value);
    const text = printParts(value);
    ancestors.delete(value);
    return text;
  }

  function printParts(value: object): string {
    if (Array.isArray(value)) return list("[", value, print, "]");
    if (value instanceof Set) return list("new Set([", value, print, "])");
    if (value instanceof Map) return list("new Map([", value, print, "])");
    const field = ([name, part]: [string, unknown]): string => `${writeName(name)}: ${print(part)}`;
    return list(`${classNameOf(value) ?? ""} { `.trimStart(), Object.entries(value), field, " }");
  }

  function list<T>(
    open: string,
    items: Iterable<T>,
    show: (item: T) => string,
    close: string,
  ): string {
    const texts: string[] = [];
    for (const item of items) {
      const isFull = printed >= MOST_VALUES;
      texts.push(isFull ? "…" : show(item));
      if (isFull) break;
    }
    return enclose(open, texts, String, close) ?? "";
  }

  return print(world);
}
