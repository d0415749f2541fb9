import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ESLint } from "eslint";
import { expect, test } from "vitest";
import { presetOf } from "../../src/tools/lint/index.ts";
import { RULE_NAMES } from "../../src/tools/lint/rule-names.ts";
import { blocksOf, manualPages, ROOT } from "../docs/harness/pages.ts";

// The examples test many a helper through its caller, and a lesson's asides stand alone.
const overrideConfig = presetOf(RULE_NAMES.filter((name) => name !== "example"));
const eslintOptions = { cwd: ROOT, overrideConfigFile: true, overrideConfig };
const eslint = new ESLint(eslintOptions);

const folders = readdirSync(join(ROOT, "examples"), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => `examples/${name}`);

const lessons = manualPages().filter(({ path }) => /^docs\/course\/\d/.test(path));

function complaintsIn(results) {
  return results.flatMap(({ filePath, messages }) =>
    messages.map(({ line, message }) => `${filePath}:${line}: ${message}`),
  );
}

test("the starter follows every rule, as a new project is asked to", async () => {
  const strict = new ESLint({ ...eslintOptions, overrideConfig: presetOf(RULE_NAMES) });
  expect(
    complaintsIn(
      await strict.lintFiles(["starter/*.ts", "starter/assignment/hidden/solution/*.ts"]),
    ),
  ).toEqual([]);
});

test.each(folders)("%s follows the recipe", async (folder) => {
  expect(complaintsIn(await eslint.lintFiles(`${folder}/**/*.ts`))).toEqual([]);
});

for (const lesson of lessons) {
  test(`${lesson.path} has one program to open, and follows the recipe`, async () => {
    const blocks = blocksOf(lesson).filter((block) => block.from === undefined);
    expect(blocks.filter((block) => block.file === "program.ts")).toHaveLength(1);
    for (const { code, file = "aside.ts" } of blocks) {
      expect(complaintsIn(await eslint.lintText(code, { filePath: file }))).toEqual([]);
    }
  });
}
