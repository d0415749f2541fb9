// The heavy tools are the project's own, so any of them may be missing, or of another version.
import { createRequire } from "node:module";
import type TS from "typescript";
import { BigBangError } from "../../messages/errors.ts";

const require = createRequire(import.meta.url);

/** The versions that the library accepts, and those that it is developed with. */
const { peerDependencies, devDependencies } = require("../../../package.json") as Record<
  "peerDependencies" | "devDependencies",
  Readonly<Record<string, string>>
>;

/** TypeScript 7 is a native program, which JavaScript cannot call. 6 can stand beside it. */
const CALLABLE_COMPILERS = "^5.9.2 || ^6.0.0";
const COMPILER_ALIAS = "typescript6";

/** Loads a module that imports an optional package, or says which version of it to install. */
export async function importTool<Tool>(name: string, load: () => Promise<Tool>): Promise<Tool> {
  const range = peerDependencies[name] ?? "";
  if (!isInstalled(name, range)) throw needed(name, range);
  return load();
}

/** The name under which a compiler that can be called is installed. */
export function findCompiler(): string {
  const name = ["typescript", COMPILER_ALIAS].find((each) => isInstalled(each, CALLABLE_COMPILERS));
  if (name !== undefined) return name;
  if (!isInstalled("typescript", "^7.0.0")) throw needed("typescript", CALLABLE_COMPILERS);
  // npm gives the command tsc to whichever of the two it linked last.
  const beside = `${COMPILER_ALIAS}@npm:${tested("typescript")} && npm rebuild typescript`;
  throw needed("typescript", CALLABLE_COMPILERS, beside);
}

/** What to use in place of `import ts from "typescript"`. */
export function loadCompiler(): typeof TS {
  return require(findCompiler()) as typeof TS;
}

function needed(name: string, range: string, remedy = tested(name)): BigBangError {
  const found = versionOf(name);
  const wanted = found === undefined ? name : `${name} ${range}, and found ${found}`;
  return new BigBangError(
    `this needs the package ${wanted}. Install it with: npm install --save-dev ${remedy}`,
  );
}

function tested(name: string): string {
  return `${name}@${devDependencies[name] ?? "latest"}`;
}

/** The range is written like "^7.1.0 || ^8.0.0". */
function isInstalled(name: string, range: string): boolean {
  const version = versionOf(name) ?? "";
  return (range.match(/[\d.]+/g) ?? []).some(
    (oldest) =>
      parseInt(version) === parseInt(oldest) &&
      version.localeCompare(oldest, "en", { numeric: true }) >= 0,
  );
}

function versionOf(name: string): string | undefined {
  try {
    return (require(`${name}/package.json`) as { version: string }).version;
  } catch {
    return undefined;
  }
}
