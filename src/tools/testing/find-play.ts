import { expectFunction } from "../../messages/arguments.ts";
import { expectProgram } from "../../world/guards/expect-program.ts";
import { dispatch } from "../../world/dispatch.ts";
import type { Program } from "../../world/program.ts";
import { recordTrace } from "../../world/trace/recorder.ts";
import { step } from "../../world/step.ts";
import type { Trace } from "../../world/trace/trace.ts";
import { checkedProgress, truthOf } from "./answers.ts";
import { fromCallerOf } from "./check/failure.ts";
import { expectSearchOptions } from "./check/properties.ts";
import { verdictOn } from "./check/verdict.ts";
import { BUILT_IN, Violation } from "./check/violation.ts";
import { goalReferee, reach } from "./goal.ts";
import { idleHands, possiblePlay } from "./player/hands.ts";
import { createPlayer } from "./player/player.ts";
import { createLookout } from "./player/targets.ts";
import { countSteps, type Script } from "./script.ts";
import { newBudget, spendShapes, spendStep, type Budget } from "./search/budget.ts";
import { createDice } from "./search/dice.ts";
import { explore } from "./search/explore.ts";
import { seededStarts } from "./search/quest.ts";
import { shorteningPasses } from "./shrink/passes.ts";
import { shrink, type Case } from "./shrink/shrink.ts";

/** What `findPlay` is to look for, and how. */
export interface FindOptions<W> {
  /** True of the world that the play is to end in. */
  readonly goal: (world: W) => boolean;
  /** A number that grows on the way to the goal. */
  readonly progress?: (world: W) => number;
  /** A starting world other than the program's own. */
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
export function findPlay<W>(program: Program<W>, options: FindOptions<W>): Trace<W> | undefined {
  expectProgram("findPlay", program);
  expectFunction(
    "findPlay",
    "the goal",
    expectSearchOptions("findPlay", options, ["goal", "from"]).goal,
  );
  const { seed = 0, from } = options;
  const isGoal = (world: W): boolean => truthOf("findPlay", "the goal", options.goal(world));
  const dice = createDice(seed);
  const budget = newBudget(options.maxEvents, USUAL_EVENTS);
  const lookout = createLookout(program, (shapes) => spendShapes(budget, shapes));
  const { find } = explore({
    ...(from === undefined
      ? seededStarts(program, dice, seed, LOYALTY)
      : { starts: "one", nextOrigin: () => ({ seed, from }) }),
    player: createPlayer(program, dice, lookout),
    progress: checkedProgress("findPlay", options.progress),
    // Bare steps, with no freezing, are several times faster. What they find is confirmed below.
    referee: goalReferee(program, isGoal, dispatch),
    program,
    dice,
    budget,
  });
  if (find === undefined) return undefined;
  if (find.kind === "thrown") {
    throw fromCallerOf(findPlay, verdictOn("findPlay", program, {}, find, budget));
  }
  const { origin, events } = shortened(
    program,
    isGoal,
    confirmed(program, isGoal, find.script, budget),
  );
  return recordTrace(program, events, origin);
}

/** Plays what the search found with all of `step`'s checks, which only a faulty program fails. */
function confirmed<W>(
  program: Program<W>,
  isGoal: (world: W) => boolean,
  script: Script<W>,
  budget: Budget,
): Case<W, W> {
  try {
    const found = reach(goalReferee(program, isGoal, step), script);
    if (found !== undefined) return found;
    const detail =
      "These events reached the goal once, but not when they were played again. " +
      "Look for mutation, Math.random, Date or a variable outside the world.";
    throw new Violation({ property: BUILT_IN.repeats, detail, world: program.initial });
  } catch (thrown) {
    throw fromCallerOf(findPlay, verdictOn("findPlay", program, {}, { script, thrown }, budget));
  }
}

function shortened<W>(
  program: Program<W>,
  isGoal: (world: W) => boolean,
  found: Case<W, W>,
): Script<W> {
  if (countSteps(found.events) > LONGEST_SHRUNK) return found;
  const budget = newBudget(STEPS_FOR_SHRINKING, 0);
  const referee = goalReferee(program, isGoal, (...given) => (spendStep(budget), step(...given)));
  return shrink(found, {
    judge(script) {
      try {
        return reach(referee, script);
      } catch {
        return undefined; // A shortcut that crashes is no way to the goal.
      }
    },
    mend: (events) => possiblePlay(idleHands(program), events),
    passes: shorteningPasses(program),
    budget,
  });
}
