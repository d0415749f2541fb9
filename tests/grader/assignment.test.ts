import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readAssignment } from "../../src/tools/grader/grading/assignment.ts";
import { spreadsheet } from "../../src/tools/grader/grading/spreadsheet.ts";
import { COUNTER, folderOf } from "./command.ts";

const MANIFEST = readFileSync(join(COUNTER, "assignment.json"), "utf8");
const read = (manifest) =>
  readAssignment(folderOf({ "assignment.json": manifest, "rubric.ts": "" }));

test("the kept sample of version 1 is read", () => {
  expect(readAssignment(COUNTER)).toMatchObject({ title: "Counter", hasHidden: true });
});

test("a byte-order mark, CRLF, UTF-16 and unknown fields change nothing", () => {
  const saved = `\uFEFF${MANIFEST.replace("{", '{ "term": 2,').replaceAll("\n", "\r\n")}`;
  expect(read(saved).title).toBe("Counter");
  expect(read(Buffer.from(saved, "utf16le")).title).toBe("Counter");
});

test.each([
  [
    MANIFEST.replace('"version": 1', '"version": 2'),
    "it has version 2, and this big-bang reads version 1",
  ],
  [MANIFEST.replace("title", "name"), '"title" is missing'],
  [MANIFEST.replace("-assignment", "-trace"), '"format" must be "big-bang-assignment"'],
  ["{", "assignment.json: is not JSON"],
])("a bad manifest is refused with its cause (%#)", (manifest, words) => {
  expect(() => read(manifest)).toThrow(words);
});

test.each([
  ["Zoë O'Neil", "Zoë O'Neil"],
  ["Lee, Ann", '"Lee, Ann"'],
  ['=HYPERLINK("x")', `"'=HYPERLINK(""x"")"`],
  ["@sum", "'@sum"],
  ["-1+2", "'-1+2"],
  ["00123", "'00123"],
  ["1e5", "'1e5"],
  ["mar10", "'mar10"],
  ["TRUE", "'TRUE"],
])("the name %s stays text in a spreadsheet", (name, cell) => {
  expect(spreadsheet([[name, { items: [] }]]).split("\r\n")[1]).toBe(`${cell},0,0,`);
});
