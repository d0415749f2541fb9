import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import tseslint from "typescript-eslint";
import { layers } from "./scripts/layers.js";

const FP_TS = {
  regex: "^fp-ts(?!/lib/.*\\.js$)",
  message: "Import fp-ts/lib/NAME.js: the shorter paths crash in plain Node.",
};

const UNPORTABLE = ["sin", "cos", "tan", "asin", "acos", "atan", "atan2", "hypot", "pow", "random"];

export default defineConfig(
  globalIgnores([
    "**/dist/",
    "coverage/",
    ".generated/",
    "**/*.generated.ts",
    "tests/samples/release-*/",
  ]),
  js.configs.recommended,
  tseslint.configs.strict,
  {
    languageOptions: { globals: { console: "readonly", process: "readonly", URL: "readonly" } },
    rules: {
      eqeqeq: "error",
      "no-restricted-imports": ["error", { patterns: [FP_TS] }],
    },
  },
  {
    name: "source: checked with its types",
    files: ["**/*.ts"],
    ignores: ["tests/**", "**/*.test.ts"],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/switch-exhaustiveness-check": [
        "error",
        { considerDefaultExhaustiveForUnions: true },
      ],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
    },
  },
  {
    name: "layers",
    files: ["src/**", "playground/**"],
    plugins: { project: { rules: { layers } } },
    rules: { "project/layers": "error" },
  },
  {
    name: "what must give the same result everywhere",
    files: ["src/{math,render,sound,values,world}/**", "examples/**"],
    ignores: ["src/render/paint/**", "src/sound/play/**", "**/*.test.ts"],
    rules: {
      "no-restricted-globals": ["error", "document", "window", "process", "performance"],
      "no-restricted-properties": [
        "error",
        ...UNPORTABLE.map((property) => ({
          object: "Math",
          property,
          message: "It differs from one engine or run to the next, which breaks replay.",
        })),
      ],
    },
  },
  {
    name: "a starter's stubs do not use their parameters yet",
    files: ["course/*/starter/**"],
    rules: { "@typescript-eslint/no-unused-vars": ["error", { args: "none" }] },
  },
  {
    name: "examples use the library as a student does",
    files: ["examples/**", "course/**", "starter/**"],
    rules: {
      "no-restricted-imports": [
        "error",
        { patterns: [FP_TS, { regex: "/src/", message: "Import big-bang-ts by name." }] },
      ],
    },
  },
);
