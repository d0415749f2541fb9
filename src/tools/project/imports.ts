// What a student's file may import in every tool, and the words for what it may not.
import { BigBangError } from "../../messages/errors.ts";
import { didYouMean, nearestName } from "../../messages/nearest-name.ts";
import { folded } from "./names.ts";

/** The packages that come with the library, and so need no install. */
export const LENT_PACKAGES = ["fast-check", "fp-ts", "immer", "valibot"] as const;

export const PACKAGES = [
  ...([
    "big-bang-ts",
    "big-bang-ts/together",
    "big-bang-ts/testing",
    "big-bang-ts/debugger",
  ] as const),
  ...LENT_PACKAGES,
];

/** An import of one of these does nothing where there is no page to style. */
export const STYLESHEET = /\.css$/i;

/** Every spelling of a module of fp-ts: `fp-ts/Option`, `fp-ts/lib/Option.js`, `fp-ts/es6/Option`. */
export const FP_TS_MODULE = /^fp-ts\/(?:lib\/|es6\/)?(\w+)(?:\.js)?$/;

const ENDINGS = ["", ".ts", ".mts", ".js", ".mjs", ".json", "/index.ts", "/index.js"];

/** Which of fp-ts's modules an import means, if any. The package itself is "index". */
export function fpTsModule(specifier: string, modules: readonly string[]): string | undefined {
  const name = specifier === "fp-ts" ? "index" : FP_TS_MODULE.exec(specifier)?.[1];
  return name === undefined ? undefined : firstOf([name], modules);
}

/** Which of a project's files a relative import means, if any. Paths have forward slashes. */
export function importedFile(
  specifier: string,
  importer: string,
  files: readonly string[],
): string | undefined {
  return firstOf(pathsFor(specifier, importer), files);
}

/** The paths at which the file of a relative import is looked for. There are none outside the project. */
export function pathsFor(specifier: string, importer: string): readonly string[] {
  const parts: string[] = [];
  for (const part of `${importer}/../${specifier.replace(/\?(url|inline)$/, "")}`.split("/")) {
    if (part === ".." && parts.pop() === undefined) return [];
    if (!/^\.{0,2}$/.test(part)) parts.push(part);
  }
  const stem = parts.join("/");
  const paths = [stem.replace(/\.(m?)js$/, ".$1ts"), ...ENDINGS.map((ending) => stem + ending)];
  return paths.map((path) => path.replace(/^\//, ""));
}

/** Windows and macOS forgive a wrong capital, so a student may never have seen the mistake. */
function firstOf(wanted: readonly string[], known: readonly string[]): string | undefined {
  const alike = wanted.map(folded);
  return (
    wanted.find((name) => known.includes(name)) ??
    known.find((name) => alike.includes(folded(name)))
  );
}

/** The error for an import that means nothing. `files` are those from which to suggest one. */
export function missingImport(specifier: string, files: readonly string[]): BigBangError {
  const stemOf = (path: string): string => path.replace(/^\.\/|\.[jt]s$/g, "");
  const nearest = nearestName(stemOf(specifier), files.map(stemOf));
  const file = files.find((each) => stemOf(each) === nearest);
  const advice = specifier.startsWith(".")
    ? didYouMean(file && `./${file}`) || " among the program's files."
    : `. A program may import its own files, ${PACKAGES.join(", ")}.`;
  return new BigBangError(`import: cannot find ${JSON.stringify(specifier)}${advice}`);
}

/** What the library's other parts export, which a student may look for in the first. */
export const EXPORTED_APART: Readonly<Record<string, readonly string[]>> = {
  "big-bang-ts/together": ["by", "join", "leave", "playTogether"],
  "big-bang-ts/testing": [
    "autoplay",
    "CheckFailure",
    "checkProgram",
    "eventsArbitrary",
    "findPlay",
    "realArbitrary",
    "worldsArbitrary",
  ],
  "big-bang-ts/debugger": ["debug"],
};

/** The error for an import of a name that is not among a module's exports. */
export function missingExport(specifier: string, name: string, exports: object): BigBangError {
  const advice = specifier.startsWith(".") ? ". Is export written before its definition?" : ".";
  const start = `import: ${JSON.stringify(specifier)} does not export ${name}`;
  const [home] = Object.entries(EXPORTED_APART).find(([, names]) => names.includes(name)) ?? [];
  if (home !== undefined && specifier.startsWith("big-bang-ts")) {
    return new BigBangError(`${start}. Write import { ${name} } from "${home}";`);
  }
  return new BigBangError(start + (didYouMean(nearestName(name, Object.keys(exports))) || advice));
}
