import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ESLint } from "eslint";
import { afterAll, expect, test } from "vitest";
import preset, { presetOf } from "../../src/tools/lint/index.ts";
import { RULE_NAMES } from "../../src/tools/lint/rule-names.ts";

const folder = mkdtempSync(join(tmpdir(), "big-bang-lint-"));
afterAll(() => rmSync(folder, { recursive: true }));

async function rulesBroken(overrideConfig, code: string, filePath = "program.ts") {
  const eslint = new ESLint({ cwd: folder, overrideConfigFile: true, overrideConfig });
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.map(({ line, ruleId }) => `${line} ${ruleId}`);
}

const CARELESS = `// todo
export function f(name: "a" | "b", head: { x: number }): number {
  for (const key of [name]) if (key = "a") return 0;
  if (head === { ...head }) return 1;
  return Math.sin([1][-1] ?? 0);
}
go({ ticksPerSecond: 1 / 10,
  onKey: (n, key) => (key === "ArrowLeft" ? 0 : n) });`;

test("a project on the default preset gets no further rule, not even as a warning", async () => {
  expect(await rulesBroken(preset, CARELESS)).toEqual([]);
});

test("a project that names the rules gets them", async () => {
  expect(await rulesBroken(presetOf(RULE_NAMES), CARELESS)).toEqual([
    "2 recipe/real-purpose",
    "2 recipe/example",
    "3 recipe/condition",
    "4 recipe/is-equal",
    "5 recipe/portable-math",
    "5 recipe/notation",
    "7 recipe/clock-rate",
    "8 recipe/key-name",
  ]);
});

test("one rule can be added to the default preset", async () => {
  const config = [...preset, { rules: { "recipe/is-equal": "error" } }];
  expect(await rulesBroken(config, CARELESS)).toEqual(["4 recipe/is-equal"]);
});

test("a misspelt rule is refused", () => {
  expect(() => presetOf(["exampel"])).toThrow(/presetOf: expects one of .*example.*"exampel"/);
});

test("an example is found in any file of the project, but not under another function's name", async () => {
  const code = "export function tick() {}\nexport function draw() {}\nexport function fall() {}";
  const write = (path: string, text: string) => writeFileSync(join(folder, path), text);
  mkdirSync(join(folder, "src"));
  mkdirSync(join(folder, "tests"));
  write("package.json", "{}");
  write("src/game.ts", code);
  write("src/all.ts", 'export * from "./game.ts";');
  write("tests/a.test.ts", 'import { tick as t, draw } from "../src/all.js"; test("", () => t());');
  write("tests/b.test.ts", 'function draw() {} test("", () => draw());');
  write("checks.ts", 'import * as game from "./src/game"; checkExpect(game.fall(), 1);');
  expect(await rulesBroken(presetOf(["example"]), code, "src/game.ts")).toEqual([
    "2 recipe/example",
  ]);
});
