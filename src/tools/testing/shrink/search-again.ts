// A play that wandered seldom shrinks, since any cut changes all that follows. A new search may find a shorter way.
import { singleSteps } from "../../../world/event.ts";
import type { SharedEvent } from "../../../world/players/event.ts";
import type { AnyProgram } from "../../../world/players/program.ts";
import { searchOf, type PlayState, type Rules } from "../play.ts";
import { tidy } from "../script.ts";
import { newBudget } from "../search/budget.ts";
import { createDice } from "../search/dice.ts";
import { runSearch } from "../search/search.ts";
import type { Pass, Shrinking } from "./shrink.ts";

/** A play this short is readable as it is. */
const SHORT = 12;
/** A play with more events than this is too long to read, and so is worth more searching. */
const UNREADABLE = 400;
/** Each search from the start allows this part of the events that the best play has. */
const FRACTIONS = [0.25, 0.6];
/** While it is unreadable, these parts of the best play are kept in turn, and a shorter ending is sought. */
const BEGINNINGS = [0.2, 0.35, 0.5, 0.65];
const SHORTER_ENDING = 0.9;

/**
 * Searches for the same end in fewer events. `rules` mark it "found", and `effort` is each
 * search's budget. It runs once, since a second run would be the same.
 */
export function searchAgain<W>(program: AnyProgram<W>, rules: Rules<W>, effort: number): Pass<W> {
  let searches = 0;

  /** Tries for a play of `most` events after the first `kept` of the best one. */
  function search(
    { best, attempt }: Shrinking<W>,
    kept: number,
    most: number,
    steps: number,
  ): void {
    const { origin, events } = best();
    const beginning = events.slice(0, kept);
    const config = searchOf(program, rules, {
      dice: createDice(events.length + searches++), // two searches may have the same limit
      budget: newBudget(undefined, steps),
    });
    const reached = kept > 0 && [...singleSteps(beginning)].reduce(rules.step, rules.begin(origin));
    const { find } = runSearch<PlayState<W>, SharedEvent>({
      ...config,
      ...(reached && { start: () => reached, hasOneStart: true }),
      ...(searches === 1 && { purpose: "fault" }), // a far shorter play is found only by luck
      limit: { most, inputsIn },
    });
    if (find?.kind === "found" && find.state !== undefined)
      attempt([...beginning, ...find.events], find.state.origin);
  }

  return (shrinking) => {
    const length = (): number => shrinking.best().events.length;
    if (searches > 0 || shrinking.best().origin.from !== undefined) return;
    for (const fraction of FRACTIONS) {
      if (length() <= SHORT) return;
      const [least, steps] = length() > UNREADABLE ? [UNREADABLE, 2 * effort] : [SHORT, effort];
      search(shrinking, 0, Math.max(least, length() * fraction), steps);
    }
    for (const part of BEGINNINGS) {
      if (length() <= UNREADABLE) return;
      const kept = Math.floor(length() * part);
      search(shrinking, kept, (length() - kept) * SHORTER_ENDING, effort);
    }
  };
}

/** A tick that begins a move is joined to the last move's. */
function inputsIn(move: readonly SharedEvent[]): number {
  return tidy(move).length - Number(move[0]?.kind === "tick");
}
