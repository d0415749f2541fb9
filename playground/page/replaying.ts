// Carries a play from one run's sandbox to the next, as `big-bang dev` does across an edit.
import { element } from "../../src/host/browser/dom.ts";
import type { Play } from "../runner/protocol.ts";
import { part } from "./parts.ts";
import type { Sandbox } from "./sandbox.ts";

export interface Replaying {
  /** Ends a sandbox whose game was on the stage, and keeps its play. */
  keep(sandbox: Sandbox): void;
  /** Does the student want Run to replay? */
  isWanted(): boolean;
  lastPlay(): Promise<Play | undefined>;
  /** A play means nothing to another piece of work. */
  forget(): void;
}

export function createReplaying(): Replaying {
  const choice = element("input", { type: "checkbox" });
  part("stage").prepend(
    element("label", { id: "replaying" }, choice, "On Run, replay this play through the new code"),
  );
  let last: Promise<Play | undefined> = Promise.resolve(undefined);
  return {
    keep(sandbox) {
      // Code that hangs cannot answer, and the play that it was given has to outlast it.
      const before = last;
      last = sandbox.finish().then((play) => play ?? before);
    },
    isWanted: () => choice.checked,
    lastPlay: () => last,
    forget() {
      [last, choice.checked] = [Promise.resolve(undefined), false];
    },
  };
}
