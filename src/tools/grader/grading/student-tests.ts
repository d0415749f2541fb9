// Which of a student's files hold tests, and which of their results count.
import { posix } from "node:path";
import { PROGRAM, TEST_FILE } from "../../project/candidates.ts";
import { importedFile } from "../../project/imports.ts";
import { guessFile } from "../../project/names.ts";
import { hasChecks } from "../modules/checks.ts";
import type { CompiledFile } from "../modules/evaluate.ts";
import { gather, type SourceFiles } from "../modules/gather.ts";
import { Failure } from "../rubric/failure.ts";
import type { TestPlan, TestResult } from "../rubric/test-items.ts";
import { UNSUPPORTED, type TestRun } from "../sandbox/protocol.ts";
import type { Note } from "./mark.ts";

export const TEST_PACKAGES = ["vitest", "big-bang-ts/vitest", "node:assert", "node:assert/strict"];
const ENTRY = "<tests>.ts";

/** The modules that run a student's test file, and then any checks in the program itself. */
export function gatherTests(
  sources: SourceFiles,
  home: string,
  plan: TestPlan,
): readonly CompiledFile[] {
  const program = posix.join(home, PROGRAM);
  const testFiles = testFilesOf(sources, posix.join(home, plan.tests));
  const lines = testFiles.map((path) => `import ${JSON.stringify(`./${path}`)};`);
  if (holdsChecks(sources, program)) {
    lines.push(`await import(${JSON.stringify(`./${program}`)}).catch(() => undefined);`);
  }
  if (lines.length === 0) throw new Failure(`There is no ${plan.tests}.`);
  const files = new Map(sources.files).set(ENTRY, () => Buffer.from(lines.join("\n")));
  return gather({ ...sources, files }, ENTRY, TEST_PACKAGES);
}

/** The tests and checks that ran. One that needs more of Vitest than is here counts for nothing. */
export function resultsOf(
  { tests, checks }: TestRun,
  { tests: testFile, replaces }: TestPlan,
  note: (note: Note) => void,
): readonly TestResult[] {
  const refusals = tests.flatMap(({ name, error }) =>
    error?.startsWith(UNSUPPORTED) === true ? `The test "${name}" is left out. ${error}` : [],
  );
  const ofTests = tests
    .map((test, place) => ({ ...test, id: String(place) }))
    .filter(({ isSkipped, error }) => !isSkipped && error?.startsWith(UNSUPPORTED) !== true);
  // A check beside some other function is not the subject here, though it may still catch a fault.
  const ofChecks = checks.map(({ file, line, code, error }) => {
    const name = file === "" ? "A check" : `${file}, line ${line}`;
    const isInTests = file === "" || TEST_FILE.test(file) || file.endsWith(testFile);
    const isAside = !isInTests && !code.split(/[^\w$]+/).some((word) => replaces.includes(word));
    return { id: name, name, error, isAside };
  });
  const [results, [refusal]] = [[...ofTests, ...ofChecks], refusals];
  if (refusal === undefined) return results;
  note({ text: refusal, needsLook: true });
  if (results.every(({ isAside }) => isAside)) throw new Failure(refusal);
  return results;
}

/** The file that the rubric names, or else whatever the student has called their tests. */
function testFilesOf({ files, onGuess }: SourceFiles, wanted: string): readonly string[] {
  const known = [...files.keys()];
  const named = importedFile(`./${wanted}`, ENTRY, known);
  if (named !== undefined) return [named];
  const guess = guessFile([wanted], known);
  const others = known.filter((path) => TEST_FILE.test(path) && /\.m?[jt]s$/i.test(path));
  const text = `There is no ${wanted}, so the tests are taken from ${others.join(", ")}.`;
  if (guess !== undefined || others.length > 0) onGuess?.(guess ?? { text, needsLook: false });
  return guess === undefined ? others : [guess.path];
}

/** A program that does not compile has none that can run, but its test file may not need it. */
function holdsChecks(sources: SourceFiles, program: string): boolean {
  try {
    return gather(sources, program).some(hasChecks);
  } catch {
    return false;
  }
}
