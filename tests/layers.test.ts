import { ESLint } from "eslint";
import { expect, test } from "vitest";

const eslint = new ESLint();
const REFUSED = ["project/layers"];

test.each([
  ["src/math/new.js", 'import "../world/step.ts";', REFUSED],
  ["src/render/paint/new.js", 'export * from "../../host/browser/dom.ts";', REFUSED],
  ["src/host/new.js", 'import "./browser/dom.ts";', REFUSED],
  ["src/world/new.js", 'await import("../index.ts");', REFUSED],
  ["src/world/new.js", 'import "big-bang-ts";', REFUSED],
  ["src/world/new.js", 'import "../tools/testing/index.ts";', REFUSED],
  ["src/world/new.js", 'import "../math/posn.ts"; import "./step.ts";', []],
  ["src/tools/cli/new.js", 'import "../../../examples/rocket/program.ts";', REFUSED],
  ["src/tools/grader/new.js", 'import "../cli/run.ts";', REFUSED],
  ["src/tools/grader/new.js", 'import "../project/files.ts"; import "../node/files.ts";', []],
  ["src/tools/relay/new.js", 'import "../grader/index.ts";', REFUSED],
  ["src/unplaced/new.js", 'import "../math/posn.ts";', REFUSED],
  ["playground/new.js", 'import "../src/tools/cli/run.ts";', REFUSED],
  ["playground/new.js", 'import "../src/tools/node/files.ts";', REFUSED],
  ["playground/build/new.js", 'import "../../src/tools/node/files.ts";', []],
  ["playground/new.js", 'import "../src/tools/project/files.ts"; import "./main.ts";', []],
])("in %s, lint answers %s with %o", async (filePath, code, rules) => {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(rules);
});
