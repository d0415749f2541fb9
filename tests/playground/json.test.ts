import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { readProjectZip } from "../../playground/download/read-zip.ts";
import { compileJson, problemsInJson } from "../../playground/language/json.ts";
import type { Module } from "../../playground/language/protocol.ts";
import { createLoader } from "../../playground/runner/modules.ts";

test.each([
  "null",
  "3",
  '"text"',
  "[1, 2]",
  '{ "default": 1, "__proto__": { "a": 1 }, "b": "*/\\u2028" }',
])("the default export of %s is its value", async (text) => {
  const modules = [compileJson("a.json", text) as Module];
  const exports = await createLoader({ modules, sprites: {} }, {}).load("a.json");
  expect([exports.default, exports.a, exports[0]]).toEqual([
    JSON.parse(text),
    undefined,
    undefined,
  ]);
});

test.each([
  ["", 1, "Write a value"],
  ['{\n"a": "//",\n"b": 1,\n}', 3, "Take out the comma"],
  ["[\n1 // one\n]", 2, "Take out the comment"],
  ["{\n\nrows: 1 }", 3, "double quotes"],
  ["[\n{ \"a\": 'b' }]", 2, "double quotes"],
  ['{\n"a": 1\n"b": 2 }', 3, "',' expected"],
  ['{ "a":\n[1', 2, "expected"],
])("a slip in JSON is named at its line (%#)", (text, line, words) => {
  expect(problemsInJson("a.json", text)).toMatchObject([
    { line, message: expect.stringContaining(words) },
  ]);
});

test("a zip too large for all of its JSON opens with the JSON that its code names", async () => {
  const files = {
    "program.ts": 'import level from "./data/level";',
    "data/level.json": "1",
    "long.trace.json": JSON.stringify("x".repeat(2_100_000)),
  };
  const zip = zipSync(
    Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])),
  );
  const project = await readProjectZip(new File([zip], "game.zip"));
  expect(Object.keys(project.files).sort()).toEqual(["data/level.json", "program.ts"]);
});
