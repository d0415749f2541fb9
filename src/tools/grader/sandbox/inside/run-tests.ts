import { showThrown } from "../../../../messages/show-value.ts";
import type { CompiledFile } from "../../modules/evaluate.ts";
import type { TestResult } from "../protocol.ts";
import { load } from "./load.ts";
import { tests, vitest, type Test } from "./vitest.ts";

/** Loads a test file, and runs its tests in order. */
export async function runTests(modules: readonly CompiledFile[]): Promise<readonly TestResult[]> {
  await load(modules, "stop");
  const results: TestResult[] = [];
  for (const test of tests) results.push(await resultOf(test));
  return results;
}

async function resultOf({ name: title, suites, body }: Test): Promise<TestResult> {
  const name = [...suites.slice(1).map((suite) => suite.name), title].join(" > ");
  const before = suites.flatMap((suite) => suite.before);
  const after = suites.flatMap((suite) => suite.after);
  try {
    for (const part of [...before, body, ...after]) await part({ expect: vitest.expect });
    return { name };
  } catch (thrown) {
    return { name, error: showThrown(thrown) };
  }
}
