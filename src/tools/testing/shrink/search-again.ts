// A play that wandered seldom shrinks, since any cut changes all that follows. A new search may find a shorter way.
import type { SharedEvent } from "../../../world/players/event.ts";
import type { AnyProgram } from "../../../world/players/program.ts";
import { searchOf, type PlayState, type Rules } from "../play.ts";
import { tidy, type Script } from "../script.ts";
import { newBudget } from "../search/budget.ts";
import { createDice } from "../search/dice.ts";
import { runSearch } from "../search/search.ts";
import { climbAgain } from "./climbing.ts";

/** Looks for another play with the same end. */
export type Retry<W> = (script: Script<W>) => Script<W> | undefined;

/** A play this short is readable as it is, and one this long is worth climbing again. */
const [SHORT, LONG] = [12, 60];
/** A play with more events than this is too long to read, and so is worth more effort. */
const UNREADABLE = 400;
/** The effort of one search and of one climb, in ordinary steps. */
const [SEARCH, CLIMB] = [120_000, 300_000];

/** The tries to make, in order. `rules` mark the end "found", and one step costs `price`. */
export function retriesOf<W>(
  program: AnyProgram<W>,
  rules: Rules<W>,
  price: number,
): readonly Retry<W>[] {
  let searches = 0;

  /** Allows this part of the play's events. With luck, plain random play finds a far shorter one. */
  function search(part: number, trustsLuck: boolean, least: number, times = 1): Retry<W> {
    return ({ origin, events: { length } }) => {
      if (length <= least || origin.from !== undefined) return undefined;
      const [most, effort] = length > UNREADABLE ? [UNREADABLE, 2 * SEARCH] : [SHORT, SEARCH];
      const { find } = runSearch<PlayState<W>, SharedEvent>({
        ...searchOf(program, rules, {
          dice: createDice(length + searches++), // two searches may have the same limit
          budget: newBudget(undefined, effort * times),
        }),
        ...(trustsLuck && { purpose: "fault" }),
        limit: { most: Math.max(most, length * part), inputsIn },
      });
      const state = find?.kind === "found" ? find.state : undefined;
      return find && state && { origin: state.origin, events: find.events };
    };
  }

  function climb(least: number, times = 1): Retry<W> {
    return (script) =>
      script.events.length > least
        ? climbAgain(program, rules, script, { ...newBudget(undefined, CLIMB * times), price })
        : undefined;
  }

  return [
    climb(LONG),
    search(0.25, true, SHORT),
    search(0.6, false, SHORT),
    climb(UNREADABLE, 4),
    search(0.6, true, UNREADABLE, 2),
  ];
}

/** A tick that begins a move is joined to the last move's. */
function inputsIn(move: readonly SharedEvent[]): number {
  return tidy(move).length - Number(move[0]?.kind === "tick");
}
