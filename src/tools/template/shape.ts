import type TS from "typescript";
import { definitionOf, hasFlag, isBuiltIn, membersOf } from "./compiler.ts";
import type { Context } from "./scope.ts";

/** The shape of some data, which gives the shape of its template. */
export type Shape =
  | { readonly kind: "atom" }
  | { readonly kind: "union"; readonly members: readonly TS.Type[] }
  | { readonly kind: "list" | "set"; readonly item: TS.Type }
  | { readonly kind: "map"; readonly key: TS.Type; readonly value: TS.Type }
  | { readonly kind: "tuple"; readonly fields: readonly Field[]; readonly rest?: TS.Type }
  | { readonly kind: "record"; readonly fields: readonly Field[]; readonly rest?: TS.Type };

export interface Field {
  readonly name: string;
  readonly type: TS.Type;
  readonly isOptional: boolean;
}

/** The library's types whose parts are a program's business. An Image or a Seed is used whole. */
const OPEN_TYPES = ["Posn", "Box", "Side", "MouseAction", "WorldEvent"];

export function shapeOf(context: Context, type: TS.Type): Shape {
  const { ts, checker } = context;
  if (type.isUnion()) return { kind: "union", members: membersOf(context, type) };
  if (!isObject(context, type) || isOpaque(context, type)) return { kind: "atom" };
  const item = type.getNumberIndexType();
  if (checker.isArrayType(type) && item !== undefined) return { kind: "list", item };
  if (checker.isArrayLikeType(type) && item !== undefined) {
    const fields = fieldsOf(context, type).filter(({ name }) => /^\d+$/.test(name));
    const length = fieldsOf(context, type).find(({ name }) => name === "length");
    const isOpenEnded = length?.type === checker.getNumberType();
    return { kind: "tuple", fields, ...(isOpenEnded && { rest: item }) };
  }
  const symbol = type.getSymbol();
  if (symbol && symbol.flags & ts.SymbolFlags.Interface && isBuiltIn(context, symbol)) {
    return builtInShape(context, type, symbol.name);
  }
  const fields = fieldsOf(context, type, ts.SymbolFlags.Method);
  const rest = type.getStringIndexType() ?? item;
  return { kind: "record", fields, ...(rest && { rest }) };
}

function builtInShape({ checker }: Context, type: TS.Type, name: string): Shape {
  const isCollection = /^(Readonly)?(Map|Set)$/.test(name);
  const [key, value] = isCollection ? checker.getTypeArguments(type as TS.TypeReference) : [];
  if (key === undefined) return { kind: "atom" };
  return name.endsWith("Map") && value ? { kind: "map", key, value } : { kind: "set", item: key };
}

/** Is this one of the library's types that a template does not look inside? */
export function isOpaque(context: Context, type: TS.Type): boolean {
  const definition = definitionOf(context, type);
  if (definition === undefined || OPEN_TYPES.includes(definition.name)) return false;
  return context.scope.isFromLibrary(definition);
}

export function isObject(context: Context, type: TS.Type): boolean {
  const { Instantiable, Object } = context.ts.TypeFlags;
  return hasFlag(type, Object) && !hasFlag(type, Instantiable) && !typeofName(context, type);
}

/** What `typeof` says of such a value, unless that is "object" or cannot be known. */
export function typeofName({ ts }: Context, type: TS.Type): string | undefined {
  if (hasFlag(type, ts.TypeFlags.NumberLike)) return "number";
  if (hasFlag(type, ts.TypeFlags.StringLike)) return "string";
  if (hasFlag(type, ts.TypeFlags.BooleanLike)) return "boolean";
  if (hasFlag(type, ts.TypeFlags.BigIntLike)) return "bigint";
  if (hasFlag(type, ts.TypeFlags.ESSymbolLike)) return "symbol";
  return type.getCallSignatures().length > 0 ? "function" : undefined;
}

/** The fields that code outside the type can select, in order, but for any with an unwanted flag. */
export function fieldsOf({ ts, checker }: Context, type: TS.Type, unwanted = 0): readonly Field[] {
  const isHidden = ({ escapedName, valueDeclaration }: TS.Symbol): boolean =>
    /^__[@#]/.test(String(escapedName)) || // keyed by a symbol, or #private
    (valueDeclaration !== undefined &&
      (ts.getCombinedModifierFlags(valueDeclaration) &
        ts.ModifierFlags.NonPublicAccessibilityModifier) !==
        0);
  return checker
    .getPropertiesOfType(type)
    .filter((field) => !isHidden(field) && !(field.flags & unwanted))
    .map((field) => ({
      name: field.name,
      type: checker.getTypeOfSymbol(field),
      isOptional: (field.flags & ts.SymbolFlags.Optional) !== 0,
    }));
}
