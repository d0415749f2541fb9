import { startTests, type Task, type VitestRunner } from "@vitest/runner";
import { BigBangError } from "../../../../messages/errors.ts";
import type { CompiledFile } from "../../modules/evaluate.ts";
import type { TestRun } from "../protocol.ts";
import { checkResults, letChecksThrow } from "./checks.ts";
import { endCounting, expect, startCounting } from "./expect.ts";
import { load } from "./load.ts";

/** Vitest's defaults, but with no time limits: those would make a mark depend on the machine. */
const CONFIG: VitestRunner["config"] = {
  ...{ root: "/", setupFiles: [], name: undefined, passWithNoTests: true, allowOnly: true },
  ...{ testTimeout: 0, hookTimeout: 0, retry: 0, maxConcurrency: 1 },
  ...{ testNamePattern: undefined, chaiConfig: undefined, includeTaskLocation: false },
  ...{ tags: [], tagsFilter: undefined, strictTags: false },
  sequence: { seed: 0, hooks: "stack", setupFiles: "list" },
};

/** Loads a test file, and runs its checks and its tests. */
export async function runTests(modules: readonly CompiledFile[]): Promise<TestRun> {
  const focused = new Set<Task>();
  const [file] = await startTests(["/tests.ts"], {
    config: CONFIG,
    importFile: () => load(modules, "stop"),
    // An `only` that was left in must not cost the faults that the other tests catch.
    extendTaskContext(context) {
      for (const task of lineageOf(context.task)) {
        if (task.mode === "only") focused.add(Object.assign(task, { mode: "run" }));
      }
      return Object.defineProperty(context, "expect", { value: expect });
    },
    onBeforeRunFiles: () => void letChecksThrow(),
    onBeforeTryTask: startCounting,
    onAfterTryTask: endCounting,
  });
  const tests = file === undefined ? [] : testsIn(file);
  const stopper = file?.result?.errors?.[0];
  if (stopper !== undefined && tests.length === 0) throw new BigBangError(stopper.message);
  return {
    checks: [...checkResults()],
    tests: tests.map((test) => {
      const lineage = lineageOf(test);
      const [error] = [...lineage, test.file].flatMap(({ result }) =>
        result?.state === "fail" ? (result.errors ?? []) : [],
      );
      const isSkipped = error === undefined && test.result?.state !== "pass";
      const isUnfocused = focused.size > 0 && !lineage.some((task) => focused.has(task));
      const name = lineage.map((task) => task.name).reverse();
      return { name: name.join(" > "), error: error?.message, isSkipped, isAside: isUnfocused };
    }),
  };
}

function testsIn(task: Task): readonly Task[] {
  return task.type === "test" ? [task] : task.tasks.flatMap(testsIn);
}

/** A test, and the suites around it from the inside out. */
function lineageOf(task: Task): readonly Task[] {
  return task.suite === undefined ? [task] : [task, ...lineageOf(task.suite)];
}
