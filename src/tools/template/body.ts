import type TS from "typescript";
import { cases } from "./cases.ts";
import { membersOf } from "./compiler.ts";
import { ifStatement, returning } from "./layout.ts";
import { partsOf, use } from "./parts.ts";
import { itemOf, type Place, type Writer } from "./place.ts";
import { shapeOf } from "./shape.ts";

/** The statements of the function called `name`, whose parameter is `place`. */
export function bodyOf(writer: Writer, name: string, place: Place): readonly string[] {
  const shape = shapeOf(writer, place.type);
  if (shape.kind === "union") return cases(writer, place);
  if (shape.kind === "list") return naturalRecursion(writer, name, place, shape.item);
  const parts = partsOf(writer, place);
  return returning(parts.length === 0 ? [place.code] : parts);
}

function naturalRecursion(
  writer: Writer,
  name: string,
  list: Place,
  item: TS.Type,
): readonly string[] {
  const { Any, Undefined, Unknown } = writer.ts.TypeFlags;
  const mayHoldUndefined = membersOf(writer, item).some(
    (member) => member.flags & (Any | Undefined | Unknown),
  );
  // Asking about `first` also tells the compiler that there is one.
  const isEmpty = mayHoldUndefined ? `${list.code}.length === 0` : "first === undefined";
  const first = use(writer, itemOf(list, "first", item, `${list.path}[number]`));
  return [
    `const [first, ...rest] = ${list.code};`,
    ...ifStatement(isEmpty, returning([])),
    ...returning([first, `${name}(rest)`]),
  ];
}
