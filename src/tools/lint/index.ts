import "./expect-compiler.ts"; // first, or the plugins would fail in their own words
import type { ESLint, Linter } from "eslint";
import tseslint from "typescript-eslint";
import { parser } from "./parser.ts";
import { keyEvent } from "./rules/key-event.ts";
import { noHiddenInput } from "./rules/no-hidden-input.ts";
import { noMutation } from "./rules/no-mutation.ts";
import { purpose } from "./rules/purpose.ts";
import { signature } from "./rules/signature.ts";

const recipe: ESLint.Plugin = {
  meta: { name: "big-bang-ts" },
  rules: {
    "key-event": keyEvent,
    purpose,
    signature,
    "no-mutation": noMutation,
    "no-hidden-input": noHiddenInput,
  },
};

const TYPESCRIPT = ["**/*.ts", "**/*.mts"];
const NOT_PROGRAMS = ["**/dist/**", "**/*.d.ts", "**/*.config.*"];
const TESTS = ["**/*.test.*", "**/*.spec.*"];

/**
 * An ESLint configuration that holds a program to the design recipe.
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
const preset: Linter.Config[] = [
  {
    name: "big-bang-ts/programs-and-tests",
    files: TYPESCRIPT,
    ignores: NOT_PROGRAMS,
    languageOptions: { parser: tseslint.parser },
    plugins: { recipe },
    rules: { "recipe/no-hidden-input": "error" },
  },
  {
    name: "big-bang-ts/programs",
    files: TYPESCRIPT,
    ignores: [...NOT_PROGRAMS, ...TESTS],
    languageOptions: { parser },
    rules: {
      "recipe/key-event": "error",
      "recipe/purpose": "error",
      "recipe/signature": "error",
      "recipe/no-mutation": "error",
    },
  },
];

export default preset;
