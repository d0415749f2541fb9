// What a function has to work with: the fields of a record, and a helper's result for each part
// that has a definition of its own.
import type TS from "typescript";
import { definitionOf, membersOf } from "./compiler.ts";
import { fieldOf, itemOf, type Place, type Writer } from "./place.ts";
import { isOpaque, shapeOf } from "./shape.ts";
import { spellValue } from "./spelling.ts";

/** Unnamed records are opened where they stand, to this depth. Beyond it they get a helper. */
const DEEPEST_INLINE = 3;

/** The expressions that take a value apart by one level. */
export function partsOf(writer: Writer, place: Place, depth = 0): readonly string[] {
  const { code, path } = place;
  const inner = (part: Place): string => use(writer, part, depth + 1);
  const item = (name: string, type: TS.Type, itemPath: string): string =>
    inner(itemOf(place, name, type, itemPath));
  const each = (list: string, pattern: string, result: string): string =>
    pattern === result ? list : `${list}.map((${pattern}) => ${result})`;

  const shape = shapeOf(writer, place.type);
  switch (shape.kind) {
    case "atom":
      return [code];
    case "union":
    case "list":
      return [callHelper(writer, place)];
    case "set":
      return [each(`[...${code}]`, "item", item("item", shape.item, entryPath(path, "keys")))];
    case "map": {
      const key = item("key", shape.key, entryPath(path, "keys"));
      const value = item("value", shape.value, entryPath(path, "values"));
      return [`[...${code}].map(([key, value]) => [${key}, ${value}])`];
    }
    case "tuple":
    case "record": {
      const fields = shape.fields
        .filter((field) => spellValue(writer, field.type) === undefined) // a tag tells nothing new
        .map((field) => inner(fieldOf(place, field)));
      if (shape.rest === undefined) return fields;
      if (shape.kind === "tuple") {
        const rest = `${code}.slice(${shape.fields.length})`;
        return [...fields, each(rest, "item", item("item", shape.rest, `${path}[number]`))];
      }
      const value = item("value", shape.rest, `${path}[keyof ${path}]`);
      return [...fields, `Object.entries(${code}).map(([key, value]) => [key, ${value}])`];
    }
  }
}

/** The expressions for one case of a union. */
export function partsOfCase(writer: Writer, place: Place): readonly string[] {
  const isNamed = definitionOf(writer, place.type) !== undefined;
  if (isNamed) return [use(writer, place)];
  const isList = writer.checker.isArrayType(place.type);
  return partsOf(writer, isList ? { ...place, hint: `${place.hint} list` } : place);
}

/** The one expression that stands for a part of a larger value. */
export function use(writer: Writer, place: Place, depth = 0): string {
  const { type, code } = place;
  const { kind } = shapeOf(writer, type);
  const isBoolean = type.flags & writer.ts.TypeFlags.Boolean;
  if (kind === "atom" || isBoolean || isOpaque(writer, type)) return code;
  const isNamed = type === writer.root || definitionOf(writer, type) !== undefined;
  if (isNamed || depth > DEEPEST_INLINE) return callHelper(writer, place);
  if (kind === "union") return useIfPresent(writer, place, depth) ?? callHelper(writer, place);
  const parts = partsOf(writer, place, depth);
  return parts.length === 1 ? parts.join() : `[${parts.join(", ")}]`;
}

/** For `Ball | null` and optional fields: a test for the missing value, and then the ball. */
function useIfPresent(writer: Writer, place: Place, depth: number): string | undefined {
  const { ts, checker, root } = writer;
  const members = membersOf(writer, place.type);
  const isMissing = (type: TS.Type): boolean =>
    (type.flags & (ts.TypeFlags.Null | ts.TypeFlags.Undefined)) !== 0;
  const ofRoot = membersOf(writer, root);
  const others = members.filter((member) => !ofRoot.includes(member));
  const holdsRoot = members.length - others.length === ofRoot.length && others.every(isMissing);
  const missing = holdsRoot ? others : members.filter(isMissing);
  if (missing.length === members.length) return place.code;
  if (missing.length === 0) return undefined;
  const type = holdsRoot ? root : checker.getNonNullableType(place.type);
  const present = use(writer, { ...place, type, path: `NonNullable<${place.path}>` }, depth);
  const tests = missing.map((member) => `${place.code} === ${spellValue(writer, member) ?? ""}`);
  return `${tests.join(" || ")} ? [] : ${present}`;
}

function callHelper(writer: Writer, place: Place): string {
  const helper = writer.helperFor(place);
  return helper === undefined ? place.code : `${helper}(${place.code})`;
}

/** The type of the keys or of the values of a Map or a Set. */
function entryPath(path: string, method: "keys" | "values"): string {
  return `(ReturnType<${path}["${method}"]> extends Iterable<infer Item> ? Item : never)`;
}
