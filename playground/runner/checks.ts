// As in DrRacket, a check that fails does not stop the program: all results are listed together.
import * as fc from "fast-check";
import {
  autoplay,
  CheckFailure,
  checkProgram,
  findPlay,
  type CheckReport,
} from "big-bang-ts/testing";
import { checkError, checkExpect, checkSatisfied, checkWithin, type Program } from "big-bang-ts";
import type { OnThrown } from "../../src/tools/coverage/recorder.ts";
import { messageOf } from "./output.ts";
import type { StandIns } from "./packages.ts";
import { currentPlace, placeOf } from "./places.ts";
import type { Check, Post } from "./protocol.ts";
import type { Pulse } from "./pulse.ts";
import { show } from "./shown.ts";

/** Past these, checks are only counted. */
const MOST_PASSES_LISTED = 200;
const MOST_FAILURES_LISTED = 50;

/** How many characters of a value are shown. */
const LONGEST_PASS = 120;
const LONGEST_FAILURE = 1000;

/** Milliseconds between two tallies. */
const TALLY_INTERVAL = 100;

/** What stands for the report of a check that failed, or was not run. */
export const NOTHING_TRIED: CheckReport = {
  runs: 0,
  steps: 0,
  triggered: {},
  reached: { stopped: false, ranges: {} },
};

/** A play that shows a program to be wrong. */
export interface FailedPlay {
  readonly program: Program<unknown>;
  readonly failure: CheckFailure;
}

export interface Checks {
  readonly standIns: Required<StandIns>;
  readonly failedPlays: readonly FailedPlay[];
  /** Is given what a check, or the working out of its arguments, threw. That is a failure too. */
  readonly onThrown: OnThrown;
  /** Runs something in which a check is not listed, and throws if it fails. */
  readonly within: <T>(task: () => T) => T;
  /** Brings the page's count up to date at once. */
  readonly tally: () => void;
}

type Details = Partial<Omit<Check, "kind" | "hasPassed" | "place">>;

export interface CheckOptions {
  readonly post: Post;
  readonly pulse: Pulse;
  /** Is given each value that the list of checks already shows. */
  readonly hush: (value: object) => void;
  /** Hears of every check. One that is only counted has no message. */
  readonly onResult: (hasPassed: boolean, message?: string) => void;
}

/** Does this compiled code look as if it holds checks? */
export function hasChecks(code: string): boolean {
  return /\.(check(Expect|Within|Error|Satisfied|Program)|assert)\)?\(/.test(code);
}

export function createChecks({ post, pulse, hush, onResult }: CheckOptions): Checks {
  const failedPlays: FailedPlay[] = [];
  const counts = { passed: 0, failed: 0 };
  let timer: ReturnType<typeof setTimeout> | undefined;
  /** Within a property, a check has to throw: that is how the search learns of it. */
  let depth = 0;

  function tally(): void {
    clearTimeout(timer);
    timer = undefined;
    post({ kind: "tally", ...counts });
  }

  function record(hasPassed: boolean, details: () => Details): void {
    const isListed = hasPassed
      ? (counts.passed += 1) <= MOST_PASSES_LISTED
      : (counts.failed += 1) <= MOST_FAILURES_LISTED;
    const listed = isListed ? details() : undefined;
    if (listed !== undefined)
      post({ kind: "check", hasPassed, place: currentPlace(), message: "", ...listed });
    onResult(hasPassed, listed?.message);
    timer ??= setTimeout(tally, TALLY_INTERVAL);
  }

  /** `passed` and `failed` say what to list beside the verdict. */
  function example(check: () => void, passed: () => Details, failed?: () => Details): void {
    try {
      within(check);
    } catch (thrown) {
      if (depth > 0) throw thrown;
      record(false, () => ({ message: messageOf(thrown), ...originOf(thrown), ...failed?.() }));
      return;
    }
    if (depth === 0) record(true, passed);
  }

  function comparison(check: () => void, actual: unknown, expected: unknown): void {
    example(
      check,
      () => gives(actual),
      () => ({
        actual: show([actual], LONGEST_FAILURE),
        expected: show([expected], LONGEST_FAILURE),
      }),
    );
  }

  function onThrown(thrown: unknown, check: string): void {
    if (depth > 0) throw thrown;
    const advice = check === "checkError" ? "\nPut () => before the code that should fail." : "";
    record(false, () => ({
      message: `The check was stopped by an error: ${messageOf(thrown)}${advice}`,
      ...originOf(thrown),
    }));
  }

  function within<T>(search: () => T): T {
    depth += 1;
    try {
      return search();
    } finally {
      depth -= 1;
    }
  }

  const library: StandIns["library"] = {
    checkExpect: (actual, expected) =>
      comparison(() => checkExpect(actual, expected), actual, expected),
    checkWithin: (actual, expected, delta) =>
      comparison(() => checkWithin(actual, expected, delta), actual, expected),
    checkSatisfied: (actual, holds) =>
      example(
        () => checkSatisfied(actual, holds),
        () => gives(actual),
      ),
    checkError(run, message) {
      let said = "";
      function overheard(): unknown {
        try {
          return run();
        } catch (thrown) {
          said = messageOf(thrown);
          throw thrown;
        }
      }
      example(
        () => checkError(typeof run === "function" ? overheard : run, message),
        () => ({ message: "gives the error ", actual: show([said], LONGEST_PASS) }),
      );
    },
  };

  // Each hands its arguments on as they are, so one signature serves for both kinds of program.
  const testing = {
    checkProgram<W>(program: Program<W>, options?: Parameters<typeof checkProgram<W>>[1]) {
      let report = NOTHING_TRIED;
      try {
        report = within(() => checkProgram(pulse.watched(program), options));
        record(true, () => ({
          message: `checkProgram found no fault in ${report.steps.toLocaleString("en")} steps.`,
        }));
      } catch (thrown) {
        if (depth > 0 || !(thrown instanceof CheckFailure)) throw thrown;
        const play = { program, failure: thrown as CheckFailure } as FailedPlay;
        record(false, () => ({ message: messageOf(thrown), failure: failedPlays.push(play) - 1 }));
      }
      hush(report);
      return report;
    },
    findPlay: <W>(program: Program<W>, options: Parameters<typeof findPlay<W>>[1]) =>
      within(() => findPlay(pulse.watched(program), options)),
    autoplay: <W>(...[program, ...rest]: Parameters<typeof autoplay<W>>) =>
      within(() => autoplay(pulse.watched(program), ...rest)),
  } as NonNullable<StandIns["testing"]>;

  function assert(...args: Parameters<typeof fc.assert>): Promise<void> | void {
    if (depth > 0 || args[0].isAsync()) return fc.assert(...args);
    try {
      void within(() => fc.assert(...args));
      record(true, () => ({ message: "The property held." }));
    } catch (thrown) {
      record(false, () => ({ message: messageOf(thrown) }));
    }
  }

  const fastCheck = { assert: assert as typeof fc.assert };
  return { standIns: { library, testing, fastCheck }, failedPlays, within, onThrown, tally };
}

function gives(actual: unknown): Details {
  return { message: "gives ", actual: show([actual], LONGEST_PASS) };
}

/** Where an error arose, unless that is the line of the check itself. */
function originOf(thrown: unknown): Details {
  const [origin, here] = [placeOf(thrown), currentPlace()];
  return origin?.file === here?.file && origin?.line === here?.line ? {} : { origin };
}
