// Which code a student's checks and tests reach. sandbox/inside/cover.ts is the other half.
import { showThrown } from "../../../messages/show-value.ts";
import { withCounters } from "../../coverage/counters.ts";
import { COUNTERS, type CoverageMap } from "../../coverage/map.ts";
import type { Coverage, Gap } from "../../coverage/measure.ts";
import { loadCompiler } from "../../node/peers.ts";
import { gather } from "../modules/gather.ts";
import { Failure } from "../rubric/failure.ts";
import {
  covered,
  COVERAGE_HOOKS,
  readAnswer,
  type Ask,
  type Request,
} from "../sandbox/protocol.ts";
import { SCRIPT, type Code } from "./code.ts";

export interface CoverageReport {
  readonly coverage: Coverage;
  readonly lineOf: (gap: Gap) => number;
  /** Why some test files did not count. */
  readonly problems: readonly string[];
}

const ts = loadCompiler();
const ENTRY = "<coverage>.ts";

/** Runs the program and its test files with counters, in the process at the other end of `ask`. */
export async function coverageOf(
  code: Code,
  testPackages: readonly string[],
  ask: Ask<Request>,
): Promise<CoverageReport> {
  const problems: string[] = [];
  const tests = code.testFiles.filter((path) => {
    try {
      return gather(code.sources, path, testPackages).length > 0;
    } catch (thrown) {
      problems.push(`${path} does not run: ${showThrown(thrown)}`);
      return false;
    }
  });
  const maps: [string, CoverageMap][] = [];
  const files = new Map(code.sources.files).set(ENTRY, () => Buffer.from(entryFor(code, tests)));
  for (const path of [...code.sources.files.keys()].filter((each) => SCRIPT.test(each))) {
    files.set(path, () => Buffer.from(counted(code, path, (map) => maps.push([path, map]))));
  }
  const modules = gather({ ...code.sources, files }, ENTRY, testPackages);
  const answer = await ask({ kind: "cover", modules, maps })
    .then((raw) => readAnswer(covered, raw))
    .catch((thrown: unknown) => {
      throw new Failure(`The checks and tests do not run: ${showThrown(thrown)}`);
    });
  return {
    coverage: answer.coverage,
    lineOf: ({ file, from }) => (code.textOf(file) ?? "").slice(0, from).split("\n").length,
    problems: [...problems, ...answer.problems],
  };
}

function entryFor({ entry }: Code, tests: readonly string[]): string {
  const load = (path: string): string => `import(${JSON.stringify(`./${path}`)})`;
  return [
    `await ${load(entry)};`,
    ...tests.map(
      (path) => `await ${COVERAGE_HOOKS}.test(${JSON.stringify(path)}, () => ${load(path)});`,
    ),
  ].join("\n");
}

/** A script with counters. Tests and their helpers have them for the constants that they name. */
function counted(code: Code, path: string, onMap: (map: CoverageMap) => void): string {
  const noteMap = (map: CoverageMap): void => {
    const support = map.regions.map((region) => ({ ...region, kind: "support" as const }));
    onMap(code.programFiles.includes(path) ? map : { ...map, regions: support });
  };
  const { outputText } = ts.transpileModule(code.textOf(path) ?? "", {
    fileName: path,
    compilerOptions: { target: ts.ScriptTarget.ES2022, module: ts.ModuleKind.ESNext },
    transformers: { before: [withCounters(ts, noteMap)] },
  });
  return `const ${COUNTERS} = ${COVERAGE_HOOKS}.countersFor(${JSON.stringify(path)});\n${outputText}`;
}
