// As in the playground, a check that fails is noted, and the program goes on.
import { types } from "node:util";
import { showThrown } from "../../../../messages/show-value.ts";
import type { Exports } from "../../../project/runner.ts";
import type { CheckRunner, CheckSite } from "../../modules/checks.ts";
import type { CheckResult } from "../protocol.ts";
import type { Callable } from "../values.ts";

/** What stands for the report of a `checkProgram` that failed, or was not run. */
const NO_REPORT = { runs: 0, steps: 0, triggered: {}, reached: { stopped: false, ranges: {} } };

/** A check that is called under another name cannot be seen in the code. */
const UNKNOWN: CheckSite = { file: "", line: 0, code: "" };

/** One result for each place, so that a check in a loop or a handler is kept once. */
const results = new Map<string, CheckResult>();

/** Within a property or a test, a check has to throw: that is how they learn of it. */
let depth = 0;
let isSkipping = false;

export function checkResults(): readonly CheckResult[] {
  return [...results.values()];
}

export function forgetChecks(): void {
  results.clear();
}

/** From now on, checks are not run at all. */
export function skipChecks(): void {
  isSkipping = true;
}

/** Until the function that this returns is called, a check that fails throws. */
export function letChecksThrow(): () => void {
  depth += 1;
  return () => void (depth -= 1);
}

export const runCheck: CheckRunner = (site, run) => {
  if (depth > 0) return run();
  if (isSkipping) return NO_REPORT;
  const key = `${site.file}:${site.line}`;
  function failed(thrown: unknown): unknown {
    if (results.get(key)?.error === undefined) {
      results.set(key, { ...site, error: showThrown(thrown) });
    }
    return NO_REPORT;
  }
  if (!results.has(key)) results.set(key, site);
  try {
    const result = throwing(run)();
    return result instanceof Promise ? result.catch(failed) : result;
  } catch (thrown) {
    return failed(thrown);
  }
};

/** A package whose `checks` stop nothing, and in whose `searches` a check throws. */
export function withStandIns(
  exports: Exports,
  checks: readonly string[],
  searches: readonly string[] = [],
): Exports {
  const result = { ...exports };
  for (const name of searches) result[name] = throwing(exports[name] as Callable);
  for (const name of checks) {
    const check = exports[name] as Callable;
    result[name] = (...args: readonly unknown[]) => runCheck(UNKNOWN, () => check(...args));
  }
  return result;
}

function throwing(search: Callable): Callable {
  return (...args) => {
    const end = letChecksThrow();
    // A check with an `await` in its arguments is awaited in turn, so nothing else runs meanwhile.
    if (types.isAsyncFunction(search)) return (search() as Promise<unknown>).finally(end);
    try {
      return search(...args);
    } finally {
      end();
    }
  };
}
