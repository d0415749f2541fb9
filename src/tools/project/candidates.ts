// Which of a student's files could be the program.
import { fileName, folded, latestFirst, originalName } from "./names.ts";
import { decodeText } from "./text.ts";

export const PROGRAM = "program.ts";

/** Files by their relative paths, with forward slashes, each read when it is asked for. */
export type Files = Map<string, () => Uint8Array>;

export const TEST_FILE = /\.(test|spec)\b[^/]*$/i;

const MOST_BYTES_SEARCHED = 500_000;
const CODE = /\.m?[jt]s(\.txt)?$/i;
const NOT_THE_STUDENTS = /\.(d|config|setup|min)\.\w+$|(^|\/)(dist|vendor|coverage)\//i;
const STARTS_A_GAME =
  /\bexport\s+default\b|\bas default\b|\b(bigBang|animate|debug|playTogether)\s*[(<]/;
const IMPORTED_PATH = /(?:from|import)\s{0,9}\(?["'](\.[^"'\n]{1,200})["']/g;

/** The files that could be the program, the likeliest first. */
export function candidatesIn(files: Files): readonly string[] {
  const paths = [...files.keys()].sort((a, b) => depthOf(a) - depthOf(b) || latestFirst(a, b));
  const rank = (path: string): number => 2 * depthOf(path) + Number(fileName(path) !== PROGRAM);
  const code = codeIn(files, paths);
  const imported = importedStems([...code.values()]);
  const isImported = (path: string): boolean => imported.has(stemOf(path));
  const named = paths
    .filter((path) => originalName(path) === PROGRAM)
    .filter((path) => folded(fileName(path)) === PROGRAM || !isImported(path))
    .sort((a, b) => rank(a) - rank(b));
  const others = [...code].filter(([path]) => !named.includes(path));
  const starters = others.filter(([, text]) => STARTS_A_GAME.test(text));
  const games = starters.filter(([, text]) => text.includes("toDraw"));
  const pathsOf = (some: typeof others): readonly string[] => some.map(([path]) => path);
  if (named.length > 0) {
    // The compiler may have left a .js beside each .ts.
    return [...named, ...pathsOf(games).filter((path) => !isImported(path) && !/js$/.test(path))];
  }
  const roots = (some: typeof others): typeof others => some.filter(([path]) => !isImported(path));
  const likeliest = [roots(games), games, roots(starters), roots(others)];
  return pathsOf(likeliest.find((some) => some.length > 0) ?? []);
}

/** These files, with the one at `path` made the program.ts of its folder. */
export function withProgram(files: Files, path: string): Files {
  const name = fileName(path);
  const place = path.slice(0, -name.length) + PROGRAM;
  const result = new Map(files);
  const isImported = importedStems([...codeIn(files, [...files.keys()], true).values()]);
  if (folded(name) !== PROGRAM && isImported.has(stemOf(path))) {
    const from = JSON.stringify(`./${name}`);
    const code = `import * as all from ${from};\n\nexport * from ${from};\nexport default all.default;\n`;
    return result.set(place, () => new TextEncoder().encode(code));
  }
  result.delete(path);
  return result.set(place, files.get(path) as () => Uint8Array);
}

export function depthOf(path: string): number {
  return path.split("/").length;
}

/** The text of each file of code that has any. */
function codeIn(files: Files, paths: readonly string[], withTests = false): Map<string, string> {
  const texts = paths
    .filter((path) => CODE.test(path) && !NOT_THE_STUDENTS.test(path))
    .filter((path) => withTests || !TEST_FILE.test(path))
    .map((path) => [path, textOf(files.get(path) as () => Uint8Array)] as const);
  return new Map(texts.filter(([, text]) => text.trim() !== ""));
}

/** A file that cannot be read is no reason to refuse the rest. If it is imported, the error comes then. */
function textOf(read: () => Uint8Array): string {
  try {
    return decodeText(read().subarray(0, MOST_BYTES_SEARCHED));
  } catch {
    return "";
  }
}

function importedStems(texts: readonly string[]): ReadonlySet<string> {
  return new Set(texts.flatMap(relativeImports).map(stemOf));
}

/** The paths from which some code imports its own files. */
export function relativeImports(code: string): readonly string[] {
  return [...code.matchAll(IMPORTED_PATH)].map(([, path = ""]) => path);
}

function stemOf(path: string): string {
  return folded(fileName(path)).replace(CODE, "");
}
