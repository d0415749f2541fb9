import fc from "fast-check";
import { expect, test } from "vitest";
import { template } from "./workshop.ts";

const NAMES = ["Data", "Other", "Third"];
const FIELDS = ["x", "kind", "rest", "length", "new", '"a b"', "0"];

const atom = fc.constantFrom(
  ...["number", "string", "boolean", "null", "undefined", '"a"', '"b"', "1", "true", "Date"],
);

/** A reference may stand only inside something, or a definition could be nothing but itself. */
const { definition } = fc.letrec((tie) => ({
  part: fc.oneof({ maxDepth: 2 }, atom, fc.constantFrom(...NAMES), tie("definition")),
  fields: fc
    .uniqueArray(fc.tuple(fc.constantFrom(...FIELDS), fc.constantFrom("", "", "?"), tie("part")), {
      minLength: 1,
      maxLength: 3,
      selector: ([name]) => name,
    })
    .map((fields) => fields.map(([name, mark, type]) => `${name}${mark}: ${type}`).join("; ")),
  compound: fc.oneof(
    tie("fields").map((fields) => `{ ${fields} }`),
    fc.tuple(fc.nat(2), tie("fields")).map(([tag, fields]) => `{ tag: ${tag}; ${fields} }`),
    tie("part").map((item) => `readonly (${item})[]`),
    fc.tuple(tie("part"), tie("part")).map(([a, b]) => `readonly [${a}, ${b}]`),
    tie("part").map((item) => `ReadonlyMap<string, ${item}>`),
    tie("part").map((item) => `Set<${item}>`),
    tie("part").map((item) => `{ [key: string]: ${item} }`),
  ),
  definition: fc
    .array(fc.oneof(atom, { arbitrary: tie("compound"), weight: 3 }), {
      minLength: 1,
      maxLength: 3,
    })
    .map((members) => members.join(" | ")),
}));

test("the template of any three definitions that mention each other compiles", () => {
  fc.assert(
    fc.property(fc.tuple(definition, definition, definition), (bodies) => {
      const source = bodies.map((body, index) => `export type ${NAMES[index]} = ${body};`);
      expect(template(source.join("\n"))).toContain("export function dataTemplate(data: Data)");
    }),
    { numRuns: Number(process.env.RUNS ?? 40) },
  );
});
