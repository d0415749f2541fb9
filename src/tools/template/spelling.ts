import type TS from "typescript";
import { definitionOf, membersOf, typeArgumentsOf } from "./compiler.ts";
import type { Context } from "./scope.ts";
import { shapeOf } from "./shape.ts";

/** Deeper than anybody writes a type without naming a part of it. */
const DEEPEST = 6;

/** The code for the one value of a type such as `"red"`, `3`, `null` or `Suit.Clubs`. */
export function spellValue({ ts, checker, scope }: Context, type: TS.Type): string | undefined {
  if (type.flags & ts.TypeFlags.EnumLiteral) {
    const member = type.getSymbol()?.declarations?.find(ts.isEnumMember);
    const owner = member && checker.getSymbolAtLocation(member.parent.name);
    const name = owner && scope.nameOf(owner, "value");
    if (name === undefined || member === undefined) return undefined;
    const field = member.name.getText();
    return ts.isIdentifier(member.name) ? `${name}.${field}` : `${name}[${field}]`;
  }
  if (type.isStringLiteral()) return JSON.stringify(type.value);
  const isSingle = type.flags & (ts.TypeFlags.Literal | ts.TypeFlags.Null | ts.TypeFlags.Undefined);
  return isSingle ? checker.typeToString(type) : undefined;
}

/** The code for a type, if all the definitions that it mentions can be named in the file. */
export function spellType(context: Context, type: TS.Type, depth = 0): string | undefined {
  if (depth > DEEPEST) return undefined;
  const { ts, checker, scope } = context;
  const spellAll = (types: readonly TS.Type[]): string[] | undefined =>
    allOrNone(types.map((part) => spellType(context, part, depth + 1)));
  const generic = (name: string | undefined, types: readonly TS.Type[]): string | undefined => {
    const parts = spellAll(types);
    return name && parts && (parts.length === 0 ? name : `${name}<${parts.join(", ")}>`);
  };

  const definition = definitionOf(context, type);
  if (definition) return generic(scope.nameOf(definition, "type"), typeArgumentsOf(context, type));
  const { Any, BigInt, Boolean, Number, String, TypeParameter, Unknown } = ts.TypeFlags;
  if (type.flags & (Any | BigInt | Boolean | Number | String | TypeParameter | Unknown)) {
    return checker.typeToString(type);
  }
  const shape = shapeOf(context, type);
  const modifier = type.getProperty("push") ? "" : "readonly ";
  switch (shape.kind) {
    case "atom":
      return spellValue(context, type);
    case "union":
      return spellAll(membersOf(context, type))?.join(" | ").replace("false | true", "boolean");
    case "list": {
      const item = spellAll([shape.item])?.join();
      if (item === undefined) return undefined;
      return `${modifier}${item.includes(" ") ? `(${item})` : item}[]`;
    }
    case "set":
      return generic(type.getSymbol()?.name, [shape.item]);
    case "map":
      return generic(type.getSymbol()?.name, [shape.key, shape.value]);
    case "tuple":
    case "record": {
      const parts = spellAll(shape.fields.map((field) => field.type));
      if (parts === undefined || parts.length === 0 || shape.rest !== undefined) return undefined;
      const hasMore = shape.kind === "record" && type.getProperties().length > parts.length;
      if (hasMore) return undefined; // methods, which a template leaves out
      const fields = shape.fields.map(({ name, isOptional }, index) => {
        const part = parts[index] ?? "unknown";
        if (shape.kind === "tuple") return isOptional ? `(${part})?` : part;
        const key = /^[a-z]\w*$/i.test(name) ? name : JSON.stringify(name);
        return `readonly ${key}${isOptional ? "?" : ""}: ${part}`;
      });
      return shape.kind === "tuple"
        ? `${modifier}[${fields.join(", ")}]`
        : `{ ${fields.join("; ")} }`;
    }
  }
}

/** The list, if no item is missing from it. */
export function allOrNone<T>(items: readonly (T | undefined)[]): T[] | undefined {
  const present = items.filter((item) => item !== undefined);
  return present.length === items.length ? present : undefined;
}
