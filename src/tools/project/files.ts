// The files of a new project. Nothing here needs Node, so a page can make a project too.
import { RULE_NAMES } from "../lint/rule-names.ts";
import { LENT_PACKAGES } from "./imports.ts";

/** What the tools read in a package.json. */
export interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly files: readonly string[];
  readonly engines: Readonly<Record<string, string>>;
  readonly dependencies: Readonly<Record<string, string>>;
  readonly devDependencies: Readonly<Record<string, string>>;
  readonly optionalDependencies?: Readonly<Record<string, string>>;
}

export interface ProjectPlan {
  /** Any words; npm gets a form of them that it accepts. */
  readonly name: string;
  readonly library: Manifest;
  /** The student's own files, by path. */
  readonly sources: Readonly<Record<string, string>>;
  /** The rules of the recipe that it is held to. By default, all. */
  readonly rules?: readonly string[];
}

export const STUDENT_COMPILER_OPTIONS = {
  target: "ES2022",
  lib: ["ES2023", "DOM"],
  module: "ESNext",
  moduleResolution: "Bundler",
  types: ["vite/client"],
  allowImportingTsExtensions: true,
  isolatedModules: true,
  noEmit: true,
  strict: true,
  noUncheckedIndexedAccess: true,
  noImplicitReturns: true,
  noFallthroughCasesInSwitch: true,
  skipLibCheck: true,
} as const;

const TOOLS = ["@napi-rs/canvas", "eslint", "typescript", "typescript-eslint", "vite", "vitest"];

const SCRIPTS = {
  start: "big-bang dev",
  test: "vitest run",
  typecheck: "tsc",
  lint: "eslint .",
  build: "big-bang build --out dist/game.html",
};

const LONGEST_NAME = 100;

/** Where in a project the library's tarball belongs. The library is not in any registry. */
export function tarballPath({ name, version }: Manifest): string {
  return `vendor/${name}-${version}.tgz`;
}

/** Every file of a project but the library's tarball, by path. */
export function projectFiles(plan: ProjectPlan): Record<string, string> {
  const { name, library, sources, rules = RULE_NAMES } = plan;
  const versions = { ...library.dependencies, ...library.devDependencies };
  const pick = (names: readonly string[]): object =>
    Object.fromEntries(names.map((each) => [each, versions[each]]));
  const manifest = {
    name: packageName(name, [library.name, ...Object.keys(versions)]),
    private: true,
    type: "module",
    engines: library.engines,
    scripts: SCRIPTS,
    dependencies: { [library.name]: `file:${tarballPath(library)}`, ...pick(LENT_PACKAGES) },
    devDependencies: pick(TOOLS),
  };
  return {
    "package.json": asJson(manifest),
    "tsconfig.json": asJson({ compilerOptions: STUDENT_COMPILER_OPTIONS }),
    "eslint.config.js": lintSettings(rules),
    ".gitignore": "node_modules/\ndist/\n",
    ...sources,
  };
}

/** The rules are written out, so that no later release adds one to a project that passes. */
function lintSettings(rules: readonly string[]): string {
  const lines = RULE_NAMES.filter((rule) => rules.includes(rule)).map((rule) => `  "${rule}",\n`);
  return `import { presetOf } from "big-bang-ts/eslint";\n\nexport default presetOf([\n${lines.join("")}]);\n`;
}

/** "Mon Jeu d'été" becomes "mon-jeu-d-ete". A package may not share a name with one that it uses. */
function packageName(words: string, taken: readonly string[]): string {
  const plain = words.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const name =
    plain
      .slice(0, LONGEST_NAME)
      .match(/[a-z0-9]+/g)
      ?.join("-") ?? "game";
  return taken.includes(name) ? `${name}-game` : name;
}

function asJson(data: object): string {
  return `${JSON.stringify(data, undefined, 2)}\n`;
}
