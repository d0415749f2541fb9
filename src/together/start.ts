import { createPageHost } from "../host/browser/page-host.ts";
import { asBigBangError } from "../world/guards/blame.ts";
import { expectSharedProgram } from "../world/players/expect.ts";

/** Starts a program for several. One that cannot start is shown as a failure, and throws. */
export function startOrExplain<T>(program: unknown, parent: Element, start: () => T): T {
  try {
    expectSharedProgram("playTogether", program);
    return start();
  } catch (thrown) {
    createPageHost(parent).showFailure(asBigBangError(thrown), undefined);
    throw thrown;
  }
}
