import { ESLint } from "eslint";
import { expect, test } from "vitest";

const eslint = new ESLint();

test.each([
  ["src/math/new.js", 'import "../world/step.ts";', ["project/layers"]],
  ["src/render/paint/new.js", 'export * from "../../browser/dom.ts";', ["project/layers"]],
  ["src/world/new.js", 'await import("../index.ts");', ["project/layers"]],
  ["src/world/new.js", 'import "big-bang-ts";', ["project/layers"]],
  ["src/cli/new.js", 'import "../../examples/rocket/program.ts";', ["project/layers"]],
  ["src/world/new.js", 'import "../math/posn.ts"; import "./step.ts";', []],
])("in %s, lint answers %s with %o", async (filePath, code, rules) => {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(rules);
});
