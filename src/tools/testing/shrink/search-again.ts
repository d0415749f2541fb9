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

/** A try is made for a play of `over` so many events, with the `effort` of so many ordinary steps. */
interface Terms {
  readonly over: number;
  readonly effort: number;
}

interface SearchTerms extends Terms {
  /** The part of the play's events that the new one may have. */
  readonly part: number;
  /** Does plain random play take part? With luck, it finds a far shorter play. */
  readonly trustsLuck?: boolean;
}

/** A play this short is readable as it is, and one this long is worth climbing again. */
const [SHORT, LONG] = [12, 60];
/** A play with more events than this is too long to read, and so is worth searches of twice the effort. */
const UNREADABLE = 400;

/** The tries to make, in order. `rules` mark the end "found", and one step costs `price`. */
export function retriesOf<W>(
  program: AnyProgram<W>,
  rules: Rules<W>,
  price: number,
): readonly Retry<W>[] {
  let searches = 0;

  function search({ over, effort, part, trustsLuck = false }: SearchTerms): Retry<W> {
    return ({ origin, events: { length } }) => {
      if (length <= over || origin.from !== undefined) return undefined;
      const [least, steps] = length > UNREADABLE ? [UNREADABLE, 2 * effort] : [SHORT, effort];
      const { find } = runSearch<PlayState<W>, SharedEvent>({
        ...searchOf(program, rules, {
          dice: createDice(length + searches++), // two searches may have the same limit
          budget: newBudget(undefined, steps),
        }),
        ...(trustsLuck && { purpose: "fault" }),
        limit: { most: Math.max(least, length * part), inputsIn },
      });
      if (find?.kind !== "found" || find.state === undefined) return undefined;
      return { origin: find.state.origin, events: find.events };
    };
  }

  function climb({ over, effort }: Terms): Retry<W> {
    return (script) =>
      script.events.length > over
        ? climbAgain(program, rules, script, { ...newBudget(undefined, effort), price })
        : undefined;
  }

  return [
    climb({ over: LONG, effort: 300_000 }),
    search({ over: SHORT, effort: 120_000, part: 0.25, trustsLuck: true }),
    search({ over: SHORT, effort: 120_000, part: 0.6 }),
    climb({ over: UNREADABLE, effort: 1_200_000 }),
    search({ over: UNREADABLE, effort: 240_000, part: 0.6, trustsLuck: true }),
  ];
}

/** A tick that begins a move is joined to the last move's. */
function inputsIn(move: readonly SharedEvent[]): number {
  return tidy(move).length - Number(move[0]?.kind === "tick");
}
