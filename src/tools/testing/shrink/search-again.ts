// A play that wandered seldom shrinks, since any cut changes all that follows. A new search may find a shorter way.
import type { SharedEvent } from "../../../world/players/event.ts";
import type { AnyProgram } from "../../../world/players/program.ts";
import { searchOf, type PlayState, type Rules } from "../play.ts";
import { tidy } from "../script.ts";
import { newBudget } from "../search/budget.ts";
import { createDice } from "../search/dice.ts";
import { runSearch } from "../search/search.ts";
import type { Pass } from "./shrink.ts";

/** A play this short is readable as it is. */
const SHORT = 12;
/** A play with more events than this is too long to read, and so is worth twice the search. */
const UNREADABLE = 400;
/** Each search allows this part of the events that the best play has. */
const FRACTIONS = [0.25, 0.6];

/**
 * Searches for the same end in fewer events. `rules` mark it "found", and `effort` is each
 * search's budget. It runs once, since a second run would be the same.
 */
export function searchAgain<W>(program: AnyProgram<W>, rules: Rules<W>, effort: number): Pass<W> {
  const fractions = [...FRACTIONS];
  return ({ best, attempt }) => {
    for (const [round, fraction] of fractions.splice(0).entries()) {
      const { origin, events } = best();
      if (events.length <= SHORT || origin.from !== undefined) return;
      const isUnreadable = events.length > UNREADABLE;
      const limit = {
        most: Math.max(isUnreadable ? UNREADABLE : SHORT, events.length * fraction),
        // A tick that begins a move is joined to the last move's.
        inputsIn: (move: readonly SharedEvent[]) =>
          tidy(move).length - Number(move[0]?.kind === "tick"),
      };
      const config = searchOf(program, rules, {
        dice: createDice(events.length + round), // two rounds may have the same limit
        budget: newBudget(undefined, isUnreadable ? 2 * effort : effort),
      });
      const { find } = runSearch<PlayState<W>, SharedEvent>({ ...config, limit });
      if (find?.kind === "found" && find.state !== undefined)
        attempt(find.events, find.state.origin);
    }
  };
}
