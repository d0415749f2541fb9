// Writes a value out in full. For a few words in an error, there is `showValue`.
import { classNameOf, SHOW_SELF, showValue } from "../messages/show-value.ts";
import { isImage, type Image } from "../render/index.ts";
import { isSound, type Sound } from "../sound/sound.ts";
import { fieldAccessor, isContainer } from "./parts.ts";

/** A value that is ready to be shown. A page can paint its images, play its sounds and fold its groups. */
export type Printed = string | Image | Sound | Group;

/** Items between brackets. An item has several pieces where it has a name: `["x: ", "1"]`. */
export interface Group {
  readonly open: string;
  readonly items: readonly (readonly Printed[])[];
  readonly close: string;
}

export interface PrintOptions {
  /** What lies past these limits is "…". A world that shares its parts can be vast as text. */
  readonly mostValues?: number;
  readonly deepest?: number;
  /** A "console" writes `Set {1}` for `new Set([1])`, and "code" leaves out the names of classes. */
  readonly notation?: "console" | "code";
  /** Is asked of each value first, with those that it lies inside, and may give its text. */
  readonly instead?: (value: unknown, ancestors: readonly object[]) => string | undefined;
}

const LINE_WIDTH = 90;

/** A value much as a student would type it, and whether none of it had to be left out. */
export function print(
  whole: unknown,
  { mostValues = 200_000, deepest = 40, notation, instead }: PrintOptions = {},
): { readonly printed: Printed; readonly isWhole: boolean } {
  const isConsole = notation === "console";
  const ancestors: object[] = [];
  let count = 0;
  let isWhole = true;

  function leaveOut(text = "…"): string {
    isWhole = false;
    return text;
  }

  function visit(value: unknown): Printed {
    count += 1;
    if (ancestors.length > deepest) return leaveOut();
    const leaf = instead?.(value, ancestors) ?? printLeaf(value);
    if (leaf !== undefined) return leaf;
    if (ancestors.includes(value as object)) return leaveOut("(itself)");
    ancestors.push(value as object);
    const printed = visitParts(value as object);
    ancestors.pop();
    return printed;
  }

  function visitParts(value: object): Group {
    const item = (part: unknown): Printed[] => [visit(part)];
    if (Array.isArray(value)) return group("[", value, item, "]");
    if (value instanceof Set) {
      return isConsole ? group("Set {", value, item, "}") : group("new Set([", value, item, "])");
    }
    if (value instanceof Map) {
      if (!isConsole) return group("new Map([", value, item, "])");
      return group("Map {", value, ([key, part]) => [visit(key), " => ", visit(part)], "}");
    }
    const name = notation === "code" ? "" : `${classNameOf(value) ?? ""} `.trimStart();
    if (Symbol.iterator in value && "length" in value) {
      return group(`${name}[`, value as Iterable<unknown>, item, "]");
    }
    const fields: [string, unknown][] = Object.entries(value);
    if (fields.length === 0) return { open: `${name}{`, items: [], close: "}" };
    const label = (key: string): string => `${isConsole ? key : printName(key)}: `;
    return group(`${name}{ `, fields, ([key, part]) => [label(key), visit(part)], " }");
  }

  function group<T>(
    open: string,
    parts: Iterable<T>,
    put: (part: T) => Printed[],
    close: string,
  ): Group {
    const items: Printed[][] = [];
    for (const part of parts) {
      if (count >= mostValues) return { open, items: [...items, [leaveOut()]], close };
      items.push(put(part));
    }
    return { open, items, close };
  }

  const printed = visit(whole);
  return { printed, isWhole };
}

/** Undefined for a value that has parts to print. */
function printLeaf(value: unknown): Printed | undefined {
  if (isImage(value) || isSound(value)) return value;
  if (typeof value === "string") return JSON.stringify(value);
  if (value instanceof Error || value instanceof RegExp) return String(value);
  const isOpaque =
    !isContainer(value) || SHOW_SELF in value || value instanceof Promise || value instanceof Date;
  return isOpaque ? showValue(value) : undefined;
}

/** The name of a field, quoted if it has to be. */
function printName(name: string): string {
  if (name === "__proto__") return '["__proto__"]'; // any other spelling sets the prototype
  return fieldAccessor(name).startsWith(".") ? name : JSON.stringify(name);
}

/** As text. A group is on one line if that fits, and otherwise has a line for each item. */
export function textOf(printed: Printed, width = LINE_WIDTH): string {
  if (typeof printed === "string") return printed;
  if (!("items" in printed)) return showValue(printed);
  const { open, close } = printed;
  const items = printed.items.map((item) => item.map((piece) => textOf(piece, width)).join(""));
  const line = open + items.join(", ") + close;
  if (line.length <= width && !line.includes("\n")) return line;
  return [open.trim(), ...items.map((item) => `${indent(item)},`), close.trim()].join("\n");
}

/** Moves every line one level in. */
export function indent(text: string): string {
  return `  ${text.replaceAll("\n", "\n  ")}`;
}

/** A whole world as text. */
export function printWorld(world: unknown): string {
  return textOf(print(world).printed);
}
