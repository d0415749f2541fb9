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
    tie("part").map((item) => `(${item})[]`),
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

const threeDefinitions = fc
  .tuple(definition, definition, definition)
  .map((bodies) => bodies.map((body, index) => `type ${NAMES[index]} = ${body};`).join("\n"));

function forAnyDefinitions(check: (source: string) => void) {
  fc.assert(fc.property(threeDefinitions, check), {
    numRuns: Number(process.env.TEMPLATE_RUNS ?? 15),
  });
}

test("the template of any three definitions that mention each other compiles", () => {
  forAnyDefinitions((source) => {
    expect(template(`export ${source}`)).toContain("dataTemplate(data: Data)");
  });
});

test("the template compiles when they are another file's, and only one is exported", () => {
  forAnyDefinitions((source) => {
    const others = { "other.ts": `export ${source}` };
    const code = template('import type { Data } from "./other.ts";', "Data", others);
    expect(code).toContain("dataTemplate(data: Data)");
  });
});

test("the template compiles when they are generic", () => {
  forAnyDefinitions((source) => {
    const generic = source.replace(/Data|Other|Third/g, "$&<T>").replaceAll("Date", "T");
    expect(template(`export ${generic}`)).toContain("dataTemplate<T>(data: Data<T>)");
  });
});
