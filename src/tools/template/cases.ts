// The template of a union: one branch for each alternative.
import type TS from "typescript";
import { isKey } from "../../world/keys.ts";
import { ifStatement, returning, switchStatement, type Clause } from "./layout.ts";
import { objectCases } from "./object-cases.ts";
import type { Place, Writer } from "./place.ts";
import { isObject, typeofName } from "./shape.ts";
import { allOrNone, spellValue } from "./spelling.ts";
import { inWrittenOrder } from "./written-order.ts";

/** A switch on a KeyEvent shows these, and leaves the other keys to its `default`. */
const SAMPLE_KEYS = ['"left"', '"right"', '" "'];

export function cases(writer: Writer, place: Place): readonly string[] {
  const members = inWrittenOrder(writer, place.type);
  const values = allOrNone(members.map((member) => spellValue(writer, member)));
  return values ? enumeration(place, members, values) : mixture(writer, place, members);
}

function enumeration(
  { code }: Place,
  members: readonly TS.Type[],
  values: readonly string[],
): readonly string[] {
  const clausesFor = (shown: readonly string[]): Clause[] =>
    shown.map((value) => ({ values: [value], body: returning([]) }));
  const holdsKeys = [...SAMPLE_KEYS, '"wheel-up"', '"f24"'].every((key) => values.includes(key));
  if (!holdsKeys) return switchStatement(code, clausesFor(values));
  const isAKey = members.map((member) => member.isStringLiteral() && isKey(member.value));
  const shown = [...SAMPLE_KEYS, ...values.filter((_, index) => !isAKey[index])];
  return switchStatement(code, [...clausesFor(shown), { values: [], body: returning([code]) }]);
}

/** Tests for the single values, then for numbers, strings and the like, and leaves the objects. */
function mixture(writer: Writer, place: Place, members: readonly TS.Type[]): readonly string[] {
  const { code } = place;
  const values = members.flatMap((member) => spellValue(writer, member) ?? []);
  const others = members.filter((member) => spellValue(writer, member) === undefined);
  const primitives = [...new Set(others.flatMap((member) => typeofName(writer, member) ?? []))];
  const objects = others.filter((member) => typeofName(writer, member) === undefined);
  const tested = objects.length === 0 ? primitives.slice(0, -1) : primitives;
  const tests = [
    ...values.flatMap((value) => ifStatement(`${code} === ${value}`, returning([]))),
    ...tested.flatMap((name) => ifStatement(`typeof ${code} === "${name}"`, returning([code]))),
  ];
  // Nothing can tell a type parameter from the alternatives beside it, since it could be any of them.
  const canTell = objects.length > 0 && objects.every((member) => isObject(writer, member));
  const path = tests.length === 0 ? place.path : `Extract<${place.path}, object>`;
  return [
    ...tests,
    ...(canTell ? objectCases(writer, { ...place, path }, objects) : returning([code])),
  ];
}
