import { expectProgram } from "../../world/guards/expect-program.ts";
import type { Program } from "../../world/program.ts";
import { checkedProgress, MisuseError } from "./answers.ts";
import { fromCallerOf } from "./check/failure.ts";
import { createInspector } from "./check/inspector.ts";
import { expectCheckOptions, type CheckOptions } from "./check/properties.ts";
import { createChecker } from "./check/referee.ts";
import { verdictOn } from "./check/verdict.ts";
import { createPlayer } from "./player/player.ts";
import { samplesOf } from "./player/samples.ts";
import { playerOf } from "./player/scripted.ts";
import { createLookout } from "./player/targets.ts";
import { newBudget, spendShapes } from "./search/budget.ts";
import { createDice, type Dice } from "./search/dice.ts";
import { explore } from "./search/explore.ts";
import { seededStarts, type Starts } from "./search/quest.ts";
import type { Arbitrary } from "fast-check";

/** How much a check that passed has tried. */
export interface CheckReport {
  /** How many plays were tried, each from the start or from a world that an earlier one reached. */
  readonly runs: number;
  /** How many steps they took in all. */
  readonly steps: number;
  /** How often the `whenever` of each `eventually` held. At 0, that property has checked nothing. */
  readonly triggered: Readonly<Record<string, number>>;
}

/** A few seconds of Breakout, and about twice what it takes to clear its first level. */
const USUAL_EVENTS = 300_000;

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
export function checkProgram<W>(program: Program<W>, options: CheckOptions<W> = {}): CheckReport {
  expectProgram("checkProgram", program);
  expectCheckOptions(options);
  const { seed = 0, worlds, events } = options;
  const dice = createDice(seed);
  const budget = newBudget(options.maxEvents, USUAL_EVENTS);
  const referee = createChecker(program, options);
  const { review, lookBack } = createInspector(program, budget);
  const lookout = createLookout(program, (shapes) => spendShapes(budget, shapes));
  const outcome = explore({
    ...(worlds === undefined
      ? seededStarts(program, dice, seed, 1)
      : generatedStarts(worlds, dice)),
    player: events === undefined ? createPlayer(program, dice, lookout) : playerOf(events, dice),
    progress: checkedProgress("checkProgram", options.progress),
    program,
    referee,
    review,
    dice,
    budget,
  });
  const find = outcome.find ?? lookBack();
  if (find?.kind === "thrown") {
    throw fromCallerOf(checkProgram, verdictOn("checkProgram", program, options, find, budget));
  }
  return { runs: outcome.runs, steps: budget.steps, triggered: referee.triggered() };
}

function generatedStarts<W>(worlds: Arbitrary<W>, dice: Dice): Starts<W> {
  const next = samplesOf(worlds, dice);
  return {
    starts: "generated",
    nextOrigin() {
      const { value, seed, index } = next();
      if (value !== undefined) return { seed: 0, from: value, sample: { seed, index } };
      throw new MisuseError("checkProgram: worlds gave undefined, which is not a world.");
    },
  };
}
