// One function for the definition that was asked for, and one for each that it leads to.
import type TS from "typescript";
import { BigBangError } from "../../messages/errors.ts";
import { bodyOf } from "./body.ts";
import { definitionOf } from "./compiler.ts";
import { indented } from "./layout.ts";
import { camelCase, parameterName } from "./names.ts";
import type { Place, Writer } from "./place.ts";
import type { Context } from "./scope.ts";
import { spellType } from "./spelling.ts";
import { typeParametersOf } from "./type-parameters.ts";

/** Far more than a game has. It ends the work on a generic type that grows as it recurs. */
const MOST_FUNCTIONS = 500;

/** A function that is still to be written. */
interface Wish {
  readonly name: string;
  readonly parameter: Place;
}

export function functionsFor(context: Context, definition: TS.Symbol, name: string): string[] {
  const root = context.checker.getDeclaredTypeOfSymbol(definition);
  const generics = typeParametersOf(context, definition);
  const typeArguments = generics.names.length === 0 ? "" : `<${generics.names.join(", ")}>`;
  const wishes = new Map<TS.Type | string, Wish>(); // by type, and by the way it is written

  function wishFor(type: TS.Type, path: string, hint: string): Wish {
    if (wishes.size > 2 * MOST_FUNCTIONS) {
      throw new BigBangError(`${name} leads to more than ${MOST_FUNCTIONS} other definitions.`);
    }
    const parameter = { code: parameterName(context, hint), type, path, hint };
    const wish = { name: context.scope.newName(`${camelCase(hint)}Template`), parameter };
    wishes.set(type, wish).set(path, wish);
    return wish;
  }

  function helperFor(place: Place, caller: Wish): string | undefined {
    // A generic template takes any instance of its own definition.
    const isRoot = place.type === root || definitionOf(context, place.type) === definition;
    if (isRoot) return wishes.get(root)?.name;
    const wish = wishes.get(place.type) ?? wishForNew(place);
    return wish && wish.name + (isGeneric(wish) && isGeneric(caller) ? typeArguments : "");
  }

  function wishForNew({ type, path, hint }: Place): Wish | undefined {
    const spelling = spellType(context, type);
    // The compiler cannot follow a path through a type parameter.
    if (spelling === undefined && generics.names.length > 0) return undefined;
    const written = spelling ?? path;
    return wishes.get(written) ?? wishFor(type, written, definitionOf(context, type)?.name ?? hint);
  }

  function isGeneric({ parameter }: Wish): boolean {
    const words = parameter.path.split(/[^\p{ID_Continue}$]+/u);
    return generics.names.some((generic) => words.includes(generic));
  }

  function write(wish: Wish, isFirst: boolean): string {
    const { name: functionName, parameter } = wish;
    const writer: Writer = { ...context, root, helperFor: (place) => helperFor(place, wish) };
    const head = functionName + (isGeneric(wish) ? generics.declaration : "");
    return [
      isFirst
        ? `/** The template for ${name}. Each [...] holds what an answer can be made from. */`
        : `/** The template for a helper that works on ${parameter.code}. */`,
      `${isFirst ? "export " : ""}function ${head}(${parameter.code}: ${parameter.path}): unknown {`,
      ...indented(bodyOf(writer, functionName, parameter)),
      "}",
    ].join("\n");
  }

  const inScope = context.scope.nameOf(definition, "type") ?? name;
  wishFor(root, inScope + typeArguments, name);
  const functions = new Map<Wish, string>();
  // Writing one function wishes for more, and this loop meets those too.
  for (const wish of wishes.values()) {
    if (!functions.has(wish)) functions.set(wish, write(wish, functions.size === 0));
  }
  return [...functions.values()];
}
