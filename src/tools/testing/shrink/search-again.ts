// A play that wandered seldom shrinks, since any cut changes all that follows. A new search may find a shorter way.
import type { WorldEvent } from "../../../world/event.ts";
import type { Program } from "../../../world/program.ts";
import { searchOf, type PlayState, type Rules } from "../play.ts";
import { tidy } from "../script.ts";
import type { Budget } from "../search/budget.ts";
import { createDice } from "../search/dice.ts";
import { runSearch } from "../search/search.ts";
import type { Pass } from "./shrink.ts";

/** A play this short is readable as it is. */
const SHORT = 12;
/** Each search allows this part of the events that the best play has. */
const FRACTIONS = [0.25, 0.6];

/**
 * Searches for the same end in fewer events. `rules` mark it "found", and `allowance` gives each
 * search its budget. It runs once, since a second run would be the same.
 */
export function searchAgain<W>(
  program: Program<W>,
  rules: Rules<W>,
  allowance: () => Budget,
): Pass<W> {
  const fractions = [...FRACTIONS];
  return ({ best, attempt }) => {
    for (const fraction of fractions.splice(0)) {
      const { origin, events } = best();
      if (events.length <= SHORT || origin.from !== undefined) return;
      const limit = {
        most: Math.max(SHORT, events.length * fraction),
        inputsIn: (move: readonly WorldEvent[]) => tidy(move).length,
      };
      const config = searchOf(program, rules, {
        dice: createDice(events.length),
        budget: allowance(),
      });
      const { find } = runSearch<PlayState<W>, WorldEvent>({ ...config, limit });
      if (find?.kind === "found" && find.state !== undefined)
        attempt(find.events, find.state.origin);
    }
  };
}
