import { createContext, Script } from "node:vm";
import { BigBangError } from "../../messages/errors.ts";
import { countOf } from "../../messages/counts.ts";

const context = createContext();
const script = new Script("task()");

/** Runs something that may never end, which only vm can interrupt. */
export function withinSeconds<T>(seconds: number, task: () => T): T {
  try {
    return script.runInContext(Object.assign(context, { task }), { timeout: seconds * 1000 }) as T;
  } catch (thrown) {
    if ((thrown as { code?: unknown } | null)?.code !== "ERR_SCRIPT_EXECUTION_TIMEOUT")
      throw thrown;
    throw new BigBangError(`It was stopped after ${countOf(seconds, "second")}.`);
  }
}
