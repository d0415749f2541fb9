import { expectFunction } from "../../messages/arguments.ts";
import { countSteps } from "../../world/event.ts";
import type { SharedEvent } from "../../world/players/event.ts";
import { expectAnyProgram } from "../../world/players/expect.ts";
import type { AnyProgram, SharedProgram } from "../../world/players/program.ts";
import { recordTrace } from "../../world/players/recorder.ts";
import type { Program } from "../../world/program.ts";
import type { AnyTrace, Trace } from "../../world/trace/trace.ts";
import { checkedProgress, truthOf } from "./answers.ts";
import { fromCallerOf } from "./check/failure.ts";
import { expectSearchOptions } from "./check/properties.ts";
import { explain } from "./check/explain.ts";
import { BUILT_IN, Violation } from "./check/violation.ts";
import { dispatchOf, goalRules, reach, searchOf, stepOf, type PlayState } from "./play.ts";
import { mendedPlay } from "./player/possible.ts";
import { pathsReadBy } from "./relevance.ts";
import { tidy, type Script } from "./script.ts";
import { newBudget, spendStep, type Budget } from "./search/budget.ts";
import { createDice } from "./search/dice.ts";
import { runSearch } from "./search/search.ts";
import { shorteningPasses } from "./shrink/passes.ts";
import { shrink, type Case } from "./shrink/shrink.ts";

/** What `findPlay` is to look for, and how. */
export interface FindOptions<W> {
  /** True of the world that the play is to end in. */
  readonly goal: (world: W) => boolean;
  /** A number that grows on the way to the goal. */
  readonly progress?: (world: W) => number;
  /** A starting world other than the program's own. For several players, nobody has joined it yet. */
  readonly from?: W;
  readonly seed?: number;
  readonly maxEvents?: number;
}

const USUAL_EVENTS = 5_000_000;
/** Other seeds are tried only after this many fresh starts, in case the given one cannot be won. */
const LOYALTY = 1000;
/** A long play of a game with a clock seldom survives any cut, so only short ones are tidied. */
const STEPS_FOR_SHRINKING = 20_000;
const LONGEST_SHRUNK = 2000;

/**
 * Searches for a play that reaches a goal, such as a win, and gives its trace if it finds one.
 *
 * @example
 * ```ts
 * const stairs = {
 *   initial: 0,
 *   onKey: (n: number, key: KeyEvent) => (key === "up" ? n + 1 : 0),
 *   toDraw: () => emptyScene(9, 9),
 * };
 * const trace = findPlay(stairs, { goal: (n) => n === 3 });
 * checkExpect(trace?.events, [press("up"), press("up"), press("up")]);
 * ```
 */
export function findPlay<W>(
  program: SharedProgram<W>,
  options: FindOptions<W>,
): AnyTrace<W> | undefined;
export function findPlay<W>(program: Program<W>, options: FindOptions<W>): Trace<W> | undefined;
export function findPlay<W>(
  program: AnyProgram<W>,
  options: FindOptions<W>,
): AnyTrace<W> | undefined {
  expectAnyProgram("findPlay", program);
  expectFunction(
    "findPlay",
    "the goal",
    expectSearchOptions("findPlay", options, ["goal", "from"]).goal,
  );
  const { seed = 0, from } = options;
  const isGoal = (world: W): boolean => truthOf("findPlay", "the goal", options.goal(world));
  const dice = createDice(seed);
  const budget = newBudget(options.maxEvents, USUAL_EVENTS);
  const progress = checkedProgress("findPlay", options.progress);
  const nextOrigin = from === undefined ? undefined : () => ({ seed, from });
  // Bare steps, with no freezing, are several times faster. What they find is confirmed below.
  const rules = goalRules(program, isGoal, dispatchOf(program));
  const plain = searchOf(program, rules, { dice, budget, seed, loyalty: LOYALTY, nextOrigin });
  const { find } = runSearch<PlayState<W>, SharedEvent>({
    ...plain,
    purpose: "goal",
    hasOneStart: plain.hasOneStart || from !== undefined,
    ...(progress && { hints: ({ world }) => [progress(world)] }),
    isRelevant: pathsReadBy(from ?? program.initial, [isGoal]),
  });
  if (find === undefined) return undefined;
  const script = { origin: find.state?.origin ?? plain.lastOrigin(), events: tidy(find.events) };
  if (find.kind === "thrown") {
    throw fromCallerOf(
      findPlay,
      explain("findPlay", program, {}, { script, thrown: find.thrown }, budget),
    );
  }
  const { origin, events } = shortened(program, isGoal, confirmed(program, isGoal, script, budget));
  return recordTrace(program, events, origin);
}

/** Plays what the search found with all of `step`'s checks, which only a faulty program fails. */
function confirmed<W>(
  program: AnyProgram<W>,
  isGoal: (world: W) => boolean,
  script: Script<W>,
  budget: Budget,
): Case<W, W> {
  try {
    const found = reach(goalRules(program, isGoal, stepOf(program)), script);
    if (found !== undefined) return found;
    const detail =
      "These events reached the goal once, but not when they were played again. " +
      "Look for mutation, Math.random, Date or a variable outside the world.";
    throw new Violation({ property: BUILT_IN.repeats, detail, world: program.initial });
  } catch (thrown) {
    throw fromCallerOf(findPlay, explain("findPlay", program, {}, { script, thrown }, budget));
  }
}

function shortened<W>(
  program: AnyProgram<W>,
  isGoal: (world: W) => boolean,
  found: Case<W, W>,
): Script<W> {
  if (countSteps(found.events) > LONGEST_SHRUNK) return found;
  const budget = newBudget(STEPS_FOR_SHRINKING, 0);
  const step = stepOf(program);
  const rules = goalRules(program, isGoal, (...given) => (spendStep(budget), step(...given)));
  return shrink(found, {
    judge(script) {
      try {
        return reach(rules, script);
      } catch {
        return undefined; // A shortcut that crashes is no way to the goal.
      }
    },
    mend: (events) => mendedPlay(program, events),
    passes: shorteningPasses(program),
    budget,
  });
}
