import { defaultExclude, defineConfig, type TestProjectConfiguration } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";
import { sourceResolution } from "./scripts/source-resolution.ts";

const SECOND = 1000;
const SLOW = "**/*.slow.test.ts";
const BROWSER = "**/*.browser.test.ts";
const PACKAGE = "**/*.package.test.ts";

/** Folders that hold a student's files, whose tests are data for ours. */
const NOT_OURS = ["starter/**", "course/*/*/**", "**/fixtures/**", ".generated/**", "**/dist/**"];

function project(
  name: string,
  include: string,
  exclude: readonly string[],
  timeout: number,
): TestProjectConfiguration {
  return {
    ...sourceResolution,
    test: {
      name,
      include: [include],
      exclude: [...defaultExclude, ...NOT_OURS, ...exclude],
      // The quick tests share their processes; fresh-start.ts keeps their files apart.
      isolate: name !== "unit",
      setupFiles: ["tests/support/fresh-start.ts", "tests/support/seed-properties.ts"],
      // These only end a test that hangs. Speed is the benchmarks' business.
      testTimeout: timeout,
      hookTimeout: timeout,
      expect: { poll: { timeout: 30 * SECOND } },
    },
  };
}

/** Starts with the manual, which takes longest, so that no worker is left to run it alone at the end. */
class ManualFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number =>
      moduleId.endsWith("/docs.test.ts") ? 0 : 1;
    return (await super.sort(files)).sort((one, other) => rank(one) - rank(other));
  }
}

export default defineConfig({
  test: {
    maxWorkers: 2,
    sequence: { sequencer: ManualFirst },
    projects: [
      project("unit", "**/*.test.ts", [SLOW, BROWSER, PACKAGE], 120 * SECOND),
      project("slow", SLOW, [], 600 * SECOND),
      project("browser", BROWSER, [], 240 * SECOND),
      project("package", PACKAGE, [], 900 * SECOND),
    ],
  },
});
