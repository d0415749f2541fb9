// Telling the records and lists of a union apart.
import type TS from "typescript";
import { membersOf } from "./compiler.ts";
import { ifStatement, returning, switchStatement } from "./layout.ts";
import { select } from "./names.ts";
import { partsOfCase } from "./parts.ts";
import type { Place, Writer } from "./place.ts";
import { fieldsOf, shapeOf } from "./shape.ts";
import { allOrNone, spellValue } from "./spelling.ts";

type Members = readonly TS.Type[];
type Lines = readonly string[];

export function objectCases(writer: Writer, place: Place, members: Members): Lines {
  const [only] = members;
  if (only !== undefined && members.length === 1) {
    return returning(partsOfCase(writer, { ...place, type: only }));
  }
  return (
    byTag(writer, place, members) ??
    byBeingAList(writer, place, members) ??
    byField(writer, place, members) ??
    returning([place.code])
  );
}

/** A switch on the field, such as `kind`, whose value says most about which member this is. */
function byTag(writer: Writer, place: Place, members: Members): Lines | undefined {
  const largest = (groups: readonly Group[]): number =>
    Math.max(...groups.map((group) => group.members.length));
  const [best] = members
    .slice(0, 1)
    .flatMap((member) => fieldsOf(writer, member))
    .map(({ name }) => ({ tag: name, groups: groupsByTag(writer, members, name) }))
    .filter(({ groups }) => groups.length > 1 && largest(groups) < members.length)
    .sort((a, b) => largest(a.groups) - largest(b.groups));
  if (best === undefined) return undefined;
  const subject = select(place.code, best.tag);
  const clauses = best.groups.map(({ values, members: chosen }) => {
    const path = `(${place.path} & { ${JSON.stringify(best.tag)}: ${values.join(" | ")} })`;
    return { values, body: objectCases(writer, { ...place, path }, chosen) };
  });
  return switchStatement(subject, clauses);
}

/** Some values of a tag, and the members that may have them. */
interface Group {
  readonly values: readonly string[];
  readonly members: Members;
}

/** There are no groups unless each member has this field, and lists the values that it can hold. */
function groupsByTag(writer: Writer, members: Members, tag: string): readonly Group[] {
  const owners = new Map<string, readonly TS.Type[]>();
  for (const member of members) {
    const field = fieldsOf(writer, member).find(({ name }) => name === tag);
    const types = field && membersOf(writer, field.type);
    const values = types && allOrNone(types.map((type) => spellValue(writer, type)));
    if (values === undefined) return [];
    for (const value of values) owners.set(value, [...(owners.get(value) ?? []), member]);
  }
  const groups = new Map<string, Group>();
  for (const [value, chosen] of owners) {
    const key = chosen.map((member) => members.indexOf(member)).join();
    groups.set(key, { values: [...(groups.get(key)?.values ?? []), value], members: chosen });
  }
  return [...groups.values()];
}

function byBeingAList(writer: Writer, place: Place, members: Members): Lines | undefined {
  const lists = members.filter((member) => writer.checker.isArrayLikeType(member));
  if (lists.length === 0 || lists.length === members.length) return undefined;
  // Array.isArray would not convince the compiler about a readonly list.
  const test = `${place.code} instanceof Array`;
  return eitherOr(writer, place, members, { test, type: "readonly unknown[]", passing: lists });
}

/** A test for a field that some members must have and the others cannot. */
function byField(writer: Writer, place: Place, members: Members): Lines | undefined {
  const { checker } = writer;
  // A list may or may not have an item 0, so its fields say nothing.
  if (members.some((m) => checker.isArrayLikeType(m) && !checker.isTupleType(m))) return undefined;
  const isRecord = (member: TS.Type): number => Number(shapeOf(writer, member).kind === "record");
  const recordsFirst = [...members].sort((a, b) => isRecord(b) - isRecord(a));
  for (const { name } of recordsFirst.flatMap((member) => fieldsOf(writer, member))) {
    const passing = members.filter((member) =>
      fieldsOf(writer, member).some((field) => field.name === name && !field.isOptional),
    );
    const lacking = members.filter(
      (member) => !member.getProperty(name) && !member.getStringIndexType(),
    );
    const decides = passing.length + lacking.length === members.length && !(name in {});
    if (decides && passing.length > 0 && lacking.length > 0) {
      const key = JSON.stringify(name);
      const test = `${key} in ${place.code}`;
      return eitherOr(writer, place, members, { test, type: `{ ${key}: unknown }`, passing });
    }
  }
  return undefined;
}

/** A question about a value, the type of the values that pass it, and the members that do. */
interface Question {
  readonly test: string;
  readonly type: string;
  readonly passing: Members;
}

function eitherOr(writer: Writer, place: Place, members: Members, question: Question): Lines {
  const { test, type, passing } = question;
  const failing = members.filter((member) => !passing.includes(member));
  const yes = objectCases(writer, { ...place, path: `Extract<${place.path}, ${type}>` }, passing);
  const no = objectCases(writer, { ...place, path: `Exclude<${place.path}, ${type}>` }, failing);
  return [...ifStatement(test, yes), ...no];
}
