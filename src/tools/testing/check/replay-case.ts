import { countSteps, singleSteps } from "../../../world/event.ts";
import type { SharedEvent } from "../../../world/players/event.ts";
import { seenBy, type AnyProgram } from "../../../world/players/program.ts";
import { startingWorld } from "../../../world/simulate.ts";
import { tidy, type Script } from "../script.ts";
import { spendEffort, spendShapes, spendStep, type Budget } from "../search/budget.ts";
import { stepOf, type PlayState, type Rules } from "../play.ts";
import type { Case } from "../shrink/shrink.ts";
import { checkDrawing } from "./drawing.ts";
import { checkRepeats } from "./repeating.ts";
import { BUILT_IN, Violation, type Evidence } from "./violation.ts";

/** Drawing every world of a long play would use up the budget, and the fault was near its end. */
const LAST_STEPS_DRAWN = 400;
/** A coin that a handler tosses comes up the same twice as often as not. */
const REPEATS = 4;

/**
 * Plays a script from its start, with the dearer checks only if `property` is theirs. Gives the
 * script up to the first property that fails, which may be another one.
 */
export function replayCase<W>(
  program: AnyProgram<W>,
  rules: Rules<W>,
  budget: Budget,
  property: string,
  { origin, events }: Script<W>,
): Case<W, Evidence> | undefined {
  const firstDrawn = property === BUILT_IN.draws ? countSteps(events) - LAST_STEPS_DRAWN : Infinity;
  const repeats = property === BUILT_IN.repeats ? REPEATS : 0;
  let steps = 0;

  function inspect(
    state: PlayState<W>,
    again: () => W,
    lastStep?: { before: W; event: SharedEvent },
  ): void {
    if (steps >= firstDrawn) spendShapes(budget, checkDrawing(program, state, lastStep));
    for (let round = 0; round < repeats; round++) {
      spendEffort(budget, 3 * budget.price);
      checkRepeats(state.world, again, lastStep);
    }
  }

  try {
    spendStep(budget);
    let state = rules.begin(origin);
    inspect(state, () => startingWorld(seenBy(program), origin));
    for (const event of singleSteps(events)) {
      if (state.status !== "playing") break;
      const before = state.world;
      steps++;
      spendStep(budget);
      state = rules.step(state, event);
      inspect(state, () => stepOf(program)(before, event), { before, event });
    }
    return undefined;
  } catch (thrown) {
    if (!(thrown instanceof Violation)) throw thrown;
    return { origin, events: tidy(events, steps), proof: thrown.evidence };
  }
}
