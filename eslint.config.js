import { pathToFileURL } from "node:url";
import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import tseslint from "typescript-eslint";

/** The parts of src/, lowest first. Each may import only from its own line and those before it. */
const LAYERS = [
  ["errors.ts"],
  ["messages"],
  ["math"],
  ["render"],
  ["world"],
  ["browser"],
  ["big-bang.ts", "animate.ts"],
  ["index.ts"],
  ["testing"],
  ["vitest"],
  ["debugger"],
  ["course", "cli"],
];

const SOURCE = new URL("src/", import.meta.url).href;

/** The index in LAYERS of the file at this URL, or Infinity outside them. */
function layerOf(url) {
  const part = url.startsWith(SOURCE) ? url.slice(SOURCE.length).split("/")[0] : undefined;
  const index = LAYERS.findIndex((parts) => parts.includes(part));
  return index === -1 ? Infinity : index;
}

const layers = {
  meta: { messages: { upwards: "{{path}} is in a later layer; see docs/architecture.md." } },
  create(context) {
    const here = pathToFileURL(context.filename);
    return {
      "ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration"(node) {
        const path = node.source?.value;
        if (typeof path !== "string") return;
        const upwards = path.startsWith(".")
          ? layerOf(new URL(path, here).href) > layerOf(here.href)
          : path.startsWith("big-bang-ts");
        if (upwards) context.report({ node, messageId: "upwards", data: { path } });
      },
    };
  },
};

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
    files: ["src/**"],
    plugins: { project: { rules: { layers } } },
    rules: { "project/layers": "error" },
  },
  {
    name: "what must give the same result everywhere",
    files: ["src/{math,render,world}/**", "examples/**"],
    ignores: ["src/render/paint/**", "**/*.test.ts"],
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
