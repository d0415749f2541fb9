import "./expect-compiler.ts"; // first, or the plugins would fail in their own words
import type { ESLint, Linter } from "eslint";
import tseslint from "typescript-eslint";
import { wrongArgument } from "../../messages/arguments.ts";
import { eslintRule } from "./eslint-rule.ts";
import { parser } from "./parser.ts";
import { RULE_NAMES, RULES_FOR_TESTS, type RuleName } from "./rule-names.ts";

const recipe: ESLint.Plugin = {
  meta: { name: "big-bang-ts" },
  rules: Object.fromEntries(RULE_NAMES.map((name) => [name, eslintRule(name)])),
};

/** No rule may join these: a project that passes under them has to pass in every later release. */
const BASIC_RULES: readonly RuleName[] = [
  "key-event",
  "purpose",
  "signature",
  "no-mutation",
  "no-hidden-input",
];

const TYPESCRIPT = ["**/*.ts", "**/*.mts"];
const NOT_PROGRAMS = ["**/dist/**", "**/*.d.ts", "**/*.config.*"];
const TESTS = ["**/*.test.*", "**/*.spec.*"];

/**
 * An ESLint configuration that holds a program to the five basic rules of the design recipe.
 *
 * @example
 * ```ts
 * import { Linter } from "eslint";
 * import preset from "big-bang-ts/eslint";
 *
 * const problems = new Linter().verify("export const luck = Math.random();", preset, "program.ts");
 * checkExpect(problems.map((problem) => problem.ruleId), ["recipe/no-hidden-input"]);
 * ```
 */
const preset: Linter.Config[] = presetOf(BASIC_RULES);

export default preset;

/**
 * An ESLint configuration with the named rules of the design recipe, and no others.
 *
 * @example
 * ```ts
 * import { Linter } from "eslint";
 * import { presetOf } from "big-bang-ts/eslint";
 *
 * const code = "export const wave = Math.sin(Math.random());";
 * const problems = new Linter().verify(code, presetOf(["portable-math"]), "program.ts");
 * checkExpect(problems.map((problem) => problem.ruleId), ["recipe/portable-math"]);
 * ```
 */
export function presetOf(ruleNames: readonly RuleName[]): Linter.Config[] {
  // A slow clock is legal, so that rule only asks.
  const settings = (names: readonly RuleName[]): Linter.RulesRecord =>
    Object.fromEntries(
      names.map((name) => [`recipe/${name}`, name === "clock-rate" ? "warn" : "error"]),
    );
  const unknown = ruleNames.find((name) => !RULE_NAMES.includes(name));
  if (unknown !== undefined) {
    throw wrongArgument("presetOf", `one of ${RULE_NAMES.join(", ")}`, "each rule", unknown);
  }
  return [
    {
      name: "big-bang-ts/programs-and-tests",
      files: TYPESCRIPT,
      ignores: NOT_PROGRAMS,
      languageOptions: { parser: tseslint.parser },
      plugins: { recipe },
      rules: settings(ruleNames.filter((name) => RULES_FOR_TESTS.includes(name))),
    },
    {
      name: "big-bang-ts/programs",
      files: TYPESCRIPT,
      ignores: [...NOT_PROGRAMS, ...TESTS],
      languageOptions: { parser },
      rules: settings(ruleNames.filter((name) => !RULES_FOR_TESTS.includes(name))),
    },
  ];
}
