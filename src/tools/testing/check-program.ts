import type { Arbitrary } from "fast-check";
import { TICK } from "../../world/event.ts";
import type { SharedEvent } from "../../world/players/event.ts";
import { expectAnyProgram } from "../../world/players/expect.ts";
import { isShared, type AnyProgram, type SharedProgram } from "../../world/players/program.ts";
import type { Program } from "../../world/program.ts";
import { checkedProgress, MisuseError } from "./answers.ts";
import { createChecker } from "./check/checker.ts";
import { waitOutDeadlines } from "./check/deadlines.ts";
import { explain } from "./check/explain.ts";
import { fromCallerOf } from "./check/failure.ts";
import { expectCheckOptions, type CheckOptions } from "./check/properties.ts";
import { countPlayers, neverHeld, rangesIn, type Reached } from "./check/reached.ts";
import { createSpotChecks } from "./check/spot-checks.ts";
import { searchOf, type PlayConfig } from "./play.ts";
import { moverOf } from "./player/given-events.ts";
import { samplesOf } from "./player/samples.ts";
import { pathsReadBy } from "./relevance.ts";
import type { Origin } from "./script.ts";
import { newBudget, spendEffort, type Budget } from "./search/budget.ts";
import { createDice, type Dice } from "./search/dice.ts";
import { runSearch } from "./search/search.ts";

/** How much a check that passed has tried. */
export interface CheckReport {
  /** How many plays were tried, each from the start or from a world that an earlier one reached. */
  readonly runs: number;
  /** How many steps they took in all. */
  readonly steps: number;
  /** How often the `whenever` of each `eventually` held. At 0, that property has checked nothing. */
  readonly triggered: Readonly<Record<string, number>>;
  /** How far the plays got, so that "nothing found" is not taken for "nothing there". */
  readonly reached: Reached;
}

/** The default budget, as the effort of this many small steps. */
const USUAL_EVENTS = 450_000;

/**
 * Plays a program in thousands of ways, and throws a `CheckFailure` with a short play if a property
 * is ever false, or if a handler throws, mutates, makes a `NaN` or is not repeatable.
 *
 * @example
 * ```ts
 * const dial = {
 *   initial: 0,
 *   onKey: (n: number, key: KeyEvent) => clamp(key === "up" ? n + 1 : n - 1, 0, 10),
 *   toDraw: (n: number) => circle(n, "solid", "red"),
 * };
 * const report = checkProgram(dial, { always: { "it stays on the dial": (n) => n >= 0 && n <= 10 } });
 * checkExpect(report.steps > 1000, true);
 * ```
 */
export function checkProgram<W>(
  program: SharedProgram<W>,
  options?: CheckOptions<W, SharedEvent>,
): CheckReport;
export function checkProgram<W>(program: Program<W>, options?: CheckOptions<W>): CheckReport;
export function checkProgram<W>(program: AnyProgram<W>, given: unknown = {}): CheckReport {
  expectAnyProgram("checkProgram", program);
  const options = expectCheckOptions(program, given);
  const { seed = 0, worlds, events, sometimes = {} } = options;
  const dice = createDice(seed);
  const budget = newBudget(options.maxEvents, USUAL_EVENTS);
  const checker = createChecker(program, options);
  const spotChecks = createSpotChecks(program, budget);
  const nextOrigin = worlds && generatedOrigins(worlds, dice, budget);
  const plain = searchOf(program, checker, { dice, budget, seed, nextOrigin });
  const progress = checkedProgress("checkProgram", options.progress);
  const questions = Object.values(sometimes).map((test) => (world: W) => test(world, TICK, world));
  let stopped = false;
  const players = { atOnce: 0, joined: 0, left: 0 };
  const config: PlayConfig<W> = {
    ...plain,
    ...(events && { mover: moverOf(events, dice) }),
    purpose: worlds === undefined ? "fault" : "bad start",
    // A deadline that has been open for long is as worth pursuing as a high score.
    hints: ({ world, waits, marks }) => [
      ...(progress ? [progress(world)] : []),
      ...waits.map((wait) => wait ?? 0),
      ...marks,
    ],
    isRelevant: pathsReadBy(program.initial, questions),
    onNode(node, from) {
      stopped ||= node.state.status === "stopped";
      countPlayers(players, node.state.roster);
      spotChecks.check(node, from);
    },
  };
  const { runs, archive, find } = runSearch(config, (search) =>
    waitOutDeadlines(checker.ticksOwed, search),
  );
  const failed =
    find?.kind === "thrown"
      ? {
          script: { origin: find.state?.origin ?? plain.lastOrigin(), events: find.events },
          thrown: find.thrown,
        }
      : spotChecks.lookBack();
  if (failed !== undefined)
    throw fromCallerOf(checkProgram, explain("checkProgram", program, options, failed, budget));
  const ranges = archive === undefined ? {} : rangesIn(archive);
  const reached = { stopped, ranges, ...(isShared(program) && { players }) };
  const report = { runs, steps: budget.steps, triggered: checker.triggered(), reached };
  const unmet = checker.unmet();
  if (unmet.length > 0)
    throw fromCallerOf(checkProgram, neverHeld(program, plain.lastOrigin(), unmet, report));
  return report;
}

/** fast-check takes about as long as this many steps to make a world. */
const STEPS_PER_WORLD = 8;

function generatedOrigins<W>(worlds: Arbitrary<W>, dice: Dice, budget: Budget): () => Origin<W> {
  const next = samplesOf(worlds, dice);
  return () => {
    spendEffort(budget, STEPS_PER_WORLD);
    const { value, seed, index } = next();
    if (value !== undefined) return { seed: 0, from: value, sample: { seed, index } };
    throw new MisuseError("checkProgram: worlds gave undefined, which is not a world.");
  };
}
