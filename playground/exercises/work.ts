// The student's program as the engine meets it in a sandbox: run afresh each time, with no game.
import { BigBangError } from "../../src/messages/errors.ts";
import { outcomeOf, type Args, type Outcome } from "../../src/tools/exercises/outcome.ts";
import { showCall } from "../../src/tools/exercises/remarks.ts";
import { findDefinition, runExamples } from "../../src/tools/exercises/trial.ts";
import type { Work } from "../../src/tools/exercises/work.ts";
import { programIn } from "../../src/tools/project/no-page.ts";
import { createLoader } from "../runner/modules.ts";
import { spriteLoader } from "../runner/packages.ts";
import { placeOf } from "../runner/places.ts";
import type { Post, Runnable } from "../runner/protocol.ts";
import { ENTRY, type Place } from "../work/project.ts";
import type { Trying } from "./protocol.ts";

/** One call's loops may turn so often, and then for so many milliseconds: fewer, once one has not ended. */
const FREE_TURNS = 100_000;
const PATIENCE = { atFirst: 300, after: 20 };

const ENDLESS = "This looks like an endless loop.";

/** The page hears of only so many of the calls that one run of the examples makes. */
const MOST_TOLD = 500;

export function workOf(runnable: Runnable, name: string, post: Post): Work {
  let loops: { turns: number; deadline?: number; endless?: Place } | undefined;
  let patience = PATIENCE.atFirst;
  /** A case is told of at each of its steps, and is put into words only once. */
  let told: { readonly args: Args; readonly call: string } | undefined;

  function tell(party: Trying["party"], args?: Args): void {
    if (args && args !== told?.args) told = { args, call: showCall(name, args) };
    post({ kind: "trying", party, ...(args && told && { call: told.call }) });
  }

  function loop(file: string, line: number): void {
    if (loops === undefined || (loops.turns += 1) < FREE_TURNS) return;
    if (performance.now() < (loops.deadline ??= performance.now() + patience)) return;
    loops.endless ??= { file, line };
    throw new BigBangError(ENDLESS);
  }

  function load(): Promise<unknown> {
    tell("student");
    const loader = createLoader(runnable, {}, { print: () => undefined, loop });
    return programIn(() => loader.load(ENTRY), spriteLoader(runnable.sprites), "stop");
  }

  function limited(run: (...args: Args) => unknown, args: Args): Outcome {
    tell("student", args);
    const own: typeof loops = (loops = { turns: 0 });
    const outcome = outcomeOf(run, args);
    loops = undefined;
    if (own.endless === undefined) {
      return outcome.kind === "value" ? outcome : { ...outcome, place: placeOf(outcome.thrown) };
    }
    patience = PATIENCE.after;
    return { kind: "loop", message: ENDLESS, place: own.endless };
  }

  return {
    async definitionOf(wanted) {
      const found = await findDefinition(load, wanted);
      if (found.kind !== "function") return found;
      return { ...found, call: (args) => Promise.resolve(limited(found.value, args)) };
    },
    async examplesWith(wanted, standIn) {
      let [wasWrong, calls] = [false, 0];
      const run = await runExamples(load, wanted, (args) => {
        const isTold = (calls += 1) <= MOST_TOLD;
        if (isTold) tell("example", args);
        const { outcome, isWrong } = standIn(args);
        if (isTold) tell("student");
        wasWrong ||= isWrong;
        return outcome;
      });
      return { ...run, wasWrong };
    },
    guard(task, args) {
      tell("solution", args);
      return Promise.resolve().then(task);
    },
  };
}
