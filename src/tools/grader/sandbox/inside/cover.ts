import { showThrown } from "../../../../messages/show-value.ts";
import type { CoverageMap } from "../../../coverage/map.ts";
import { measure } from "../../../coverage/measure.ts";
import { createRecorder, type Counters } from "../../../coverage/recorder.ts";
import { importedFile } from "../../../project/imports.ts";
import { COVERAGE_HOOKS, type CoverRequest } from "../protocol.ts";
import { runTests } from "./run-tests.ts";

/**
 * Runs code that has counters. In the program only checks count, and a failed one as far as it got.
 * From the first test file on, everything does.
 */
export async function cover({ modules, maps }: CoverRequest): Promise<unknown> {
  const recorder = createRecorder(() => undefined);
  const mapOf = new Map(maps);
  const problems: string[] = [];
  let endTests = (): void => undefined;
  const testsEnded = new Promise<void>((resolve) => (endTests = resolve));
  let checking: Promise<void> | undefined;
  const hooks = {
    countersFor: (file: string): Counters =>
      recorder.countersFor(file, mapOf.get(file) as CoverageMap),
    test(file: string, load: () => Promise<unknown>): Promise<unknown> {
      checking ??= recorder.checkingLater(() => testsEnded);
      return load().catch((thrown: unknown) =>
        problems.push(`${file} does not run: ${showThrown(thrown)}`),
      );
    },
  };
  Object.assign(globalThis, { [COVERAGE_HOOKS]: hooks });
  await runTests(modules);
  endTests();
  await checking;
  const files = [...mapOf.keys()];
  const coverage = measure(recorder, (specifier, from) => importedFile(specifier, from, files));
  return { coverage, problems };
}
